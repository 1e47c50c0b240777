#pragma once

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

/// A ruler on a clear screen, so that every pixel drawn says where it came from.
struct RulerScene : Ppu {
    Plane& plane;

    explicit RulerScene(Size screen, Size size = {})
        : Ppu(screen), plane(add_plane(add_bitmap(ruler(size == Size{} ? screen : size)), "ruler")) {
        backdrop = transparent;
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
