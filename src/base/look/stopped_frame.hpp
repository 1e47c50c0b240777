#pragma once

#include "hblank/image.hpp"

// What is added to a frame so that a person can read it.
namespace hblank {

/// Shows a frame whose beam has stopped: halves the brightness of the rows from `first_undrawn` down,
/// which still hold the frame before. Alpha is kept.
void dim_undrawn(Rows<Color> frame, int first_undrawn);

/// Makes it opaque, with grey squares showing where it was clear.
void put_over_checkerboard(Rows<Color> frame);

}  // namespace hblank
