#pragma once

#include <cstdint>

#include "hblank/vram.hpp"

// A blend table gives one channel of the result at [256 * front + back]. A whole word can be read at any entry.
namespace hblank {

/// As blend(), but Blend::custom goes by the screen's table.
Color blend_on(const Vram& vram, Color back, Color front, Blend mode);

/// The table for a mode that the renderer has no arithmetic for. Null means that the mode acts as normal does.
const std::uint8_t* blend_table(const Vram& vram, Blend mode);

}  // namespace hblank
