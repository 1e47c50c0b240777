#include "window/layout.hpp"

#include <algorithm>
#include <cmath>

namespace hblank {

namespace {

double pixel_aspect(Scaling scaling) { return scaling.wide_pixels ? 8.0 / 7 : 1; }

int whole_pixels(double length) { return std::max(1, static_cast<int>(std::lround(length))); }

}  // namespace

Size zoomed_size(Size picture, double zoom, Scaling scaling) {
    return {whole_pixels(picture.width * zoom * pixel_aspect(scaling)), whole_pixels(picture.height * zoom)};
}

Rect place_picture(Size picture, Size output, Scaling scaling) {
    // A width that zoomed_size() rounded down must still count as enough.
    const double across = (output.width + 0.49) / (picture.width * pixel_aspect(scaling));
    const double largest = std::min(across, static_cast<double>(output.height) / picture.height);
    const Size size = zoomed_size(picture, scaling.fit || largest < 1 ? largest : std::floor(largest), scaling);
    return {(output.width - size.width) / 2, (output.height - size.height) / 2, size.width, size.height};
}

Size first_window_size(Size picture, Size desktop, Scaling scaling) {
    const Size room{desktop.width * 85 / 100, desktop.height * 85 / 100};
    const Rect place = place_picture(picture, room, {.wide_pixels = scaling.wide_pixels});
    return {place.width, place.height};
}

}  // namespace hblank
