#pragma once

#include <string_view>

#include "hblank/vram.hpp"

namespace hblank {

/// Writes a register, a palette's entry or a column's offset, by its name in a trace and a value as people type it.
/// In place of a plane's name, a layer's or a group's means all its planes. An Error says what would be right.
void set_register(Vram& vram, std::string_view name, std::string_view text);

}  // namespace hblank
