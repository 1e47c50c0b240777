#pragma once

#include <cstdint>

#include "hblank/vram.hpp"

// A blend table gives one channel of the result at [256 * front + back]. A whole word can be read at any entry.
namespace hblank {

/// The table for Blend::custom, or null if the screen has none.
const std::uint8_t* custom_blend_table(const Vram& vram);

/// The table for a mode that the renderer has no arithmetic for. Null means that the mode acts as normal does.
const std::uint8_t* blend_table(const Vram& vram, Blend mode);

}  // namespace hblank
