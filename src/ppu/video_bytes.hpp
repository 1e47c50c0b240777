#pragma once

#include <cstddef>

#include "hblank/vram.hpp"

namespace hblank {

/// Roughly what its art takes, by a measure that is the same on every system.
std::size_t video_bytes(const Vram& vram);

}  // namespace hblank
