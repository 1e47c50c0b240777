#include "base/look/stopped_frame.hpp"

#include <algorithm>

namespace hblank {

void dim_undrawn(Rows<Color> frame, int first_undrawn) {
    for (int y = std::max(first_undrawn, 0); y < frame.size.height; ++y) {
        for (Color& color : frame.row(y)) color = rgb(color.r / 2, color.g / 2, color.b / 2, color.a);
    }
}

}  // namespace hblank
