#include "base/canvas.hpp"

#include <algorithm>
#include <cstring>

namespace hblank {

Canvas::Canvas(Size size, Color fill)
    : size_(size), pixels_(static_cast<std::size_t>(size.width) * size.height, fill) {}

void Canvas::resize(Size size) {
    size_ = size;
    pixels_.resize(static_cast<std::size_t>(size.width) * size.height);
}

void Canvas::assign(Picture picture) {
    resize(picture.size);
    paste(picture, rows());
}

Canvas canvas_of(const Image& image) {
    Canvas canvas(image.size);
    Color* pixels = canvas.rows().pixels;
    std::ranges::copy(image.colors, pixels);
    std::ranges::transform(image.indices, pixels, [&](int index) { return image.palette[index]; });
    return canvas;
}

bool same_pixels(Picture a, Picture b) {
    if (a.size != b.size) return false;
    for (int y = 0; y < a.size.height; ++y) {
        if (std::memcmp(a.row(y).data(), b.row(y).data(), a.row(y).size_bytes()) != 0) return false;
    }
    return true;
}

void paste(Picture picture, Rows<Color> onto, Point at) {
    for (int y = 0; y < picture.size.height; ++y) {
        std::copy_n(picture.row(y).data(), picture.size.width, &onto.at(at.x, at.y + y));
    }
}

}  // namespace hblank
