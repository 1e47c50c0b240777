#pragma once

#include <vector>

#include "hblank/image.hpp"

namespace hblank {

/// RGBA pixels that it owns. It can be passed wherever a Picture is wanted.
class Canvas {
public:
    Canvas() = default;
    explicit Canvas(Size size, Color fill = transparent);
    explicit Canvas(Picture picture) { assign(picture); }

    Size size() const { return size_; }
    Rows<Color> rows() { return {pixels_.data(), size_, size_.width}; }
    Picture picture() const { return {pixels_.data(), size_, size_.width}; }
    operator Picture() const { return picture(); }

    /// These two allocate only to grow. After resize() the pixels are unspecified.
    void resize(Size size);
    void assign(Picture picture);

    friend bool operator==(const Canvas&, const Canvas&) = default;

private:
    Size size_;
    std::vector<Color> pixels_;
};

/// In colours, whether or not it is indexed.
Canvas canvas_of(const Image& image);

/// A view of an area that lies inside the rows.
template <class Pixel>
Rows<Pixel> crop(Rows<Pixel> rows, Rect area) {
    return {rows.pixels + area.y * rows.pitch + area.x, {area.width, area.height}, rows.pitch};
}

bool same_pixels(Picture a, Picture b);

/// The picture must fit.
void paste(Picture picture, Rows<Color> onto, Point at = {});

}  // namespace hblank
