#pragma once

#include "hblank/image.hpp"

namespace hblank {

/// Shows a frame whose beam has stopped: halves the brightness of the rows from `first_undrawn` down,
/// which still hold the frame before. Alpha is kept.
void dim_undrawn(Rows<Color> frame, int first_undrawn);

}  // namespace hblank
