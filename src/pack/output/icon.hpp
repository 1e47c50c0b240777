#pragma once

#include <string>

#include "base/canvas.hpp"

namespace hblank::pack {

inline constexpr int icon_side = 128;

/// The picture in the middle of a clear square. A small one is zoomed by a whole number, and a large one averaged down.
Canvas icon_of(Picture picture);

/// Draws the icon over the blank one that a Windows player is built with, so that Explorer shows it.
void set_program_icon(std::string& program, Picture icon);

}  // namespace hblank::pack
