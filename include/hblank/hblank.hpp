#pragma once

// All that a ROM needs.

#include <cmath>

#include "hblank/collision.hpp"
#include "hblank/effects.hpp"
#include "hblank/pool.hpp"
#include "hblank/sampler.hpp"
#include "hblank/scene.hpp"
#include "hblank/table.hpp"
#include "hblank/text.hpp"
