#pragma once

#include <string>
#include <vector>

#include "hblank/ppu.hpp"

namespace hblank::test {

/// A picture in which each pixel's red is its x and its green is its y.
inline Image ruler(Size size) {
    Image image{.size = size};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) image.colors.push_back(rgb(x, y, 255));
    }
    return image;
}

/// The start of the text of an effect that does something. Only `scroll` does nothing by default.
inline std::string at_work(std::string_view name) {
    return std::string(name) + (name == "scroll" ? ":x=2,y=-1.5," : ":");
}

/// A ruler on a clear screen, so that every pixel drawn says where it came from.
struct RulerScene : Ppu {
    Plane& plane;

    explicit RulerScene(Size screen, Size size = {})
        : Ppu(screen), plane(add_plane(add_bitmap(ruler(size == Size{} ? screen : size)), "ruler")) {
        backdrop = transparent;
    }

    /// The same picture, roughly, in 256 colours.
    void index_colors() {
        Image image{.size = plane.size()};
        for (int i = 0; i < 256; ++i) image.palette.push_back(rgb(i % 16, i / 16, 255));
        for (const Color color : ruler(image.size).colors)
            image.indices.push_back(static_cast<std::uint8_t>(color.r % 16 + color.g % 16 * 16));
        plane.source = &add_bitmap(image);
    }

    void draw(int frame_number) {
        restart_at(frame_number);
        draw_frame();
    }

    /// {-1, -1} where nothing was drawn.
    Point source(int x, int y) const {
        const Color color = picture().at(x, y);
        return color.a == 0 ? nothing : Point{color.r, color.g};
    }

    std::vector<Color> pixels() const {
        std::vector<Color> all;
        for (int y = 0; y < height(); ++y) all.insert(all.end(), picture().row(y).begin(), picture().row(y).end());
        return all;
    }

    static constexpr Point nothing{-1, -1};
};

}  // namespace hblank::test
