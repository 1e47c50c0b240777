#pragma once

// All that a ROM needs.

#include <cmath>

#include "hblank/collision.hpp"
#include "hblank/effects.hpp"
#include "hblank/rom.hpp"
#include "hblank/sampler.hpp"
#include "hblank/table.hpp"
#include "hblank/text.hpp"
