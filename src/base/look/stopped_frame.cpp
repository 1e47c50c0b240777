#include "base/look/stopped_frame.hpp"

#include <algorithm>

namespace hblank {

void dim_undrawn(Rows<Color> frame, int first_undrawn) {
    for (int y = std::max(first_undrawn, 0); y < frame.size.height; ++y) {
        for (Color& color : frame.row(y)) color = rgb(color.r / 2, color.g / 2, color.b / 2, color.a);
    }
}

void put_over_checkerboard(Rows<Color> frame) {
    for (int y = 0; y < frame.size.height; ++y) {
        for (int x = 0; x < frame.size.width; ++x) {
            Color& pixel = frame.at(x, y);
            if (pixel.a == 255) continue;
            const Color square = rgb((x / 8 + y / 8) % 2 == 0 ? 0x666666 : 0x999999);
            pixel = pixel.a == 0 ? square : blend(square, pixel);
        }
    }
}

}  // namespace hblank
