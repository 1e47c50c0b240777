#pragma once

#include <bit>
#include <random>

#include "base/canvas.hpp"

namespace hblank::test {

/// Any colour and any alpha.
inline Canvas noise(Size size, unsigned seed) {
    std::mt19937 random(seed);
    Canvas canvas(size);
    for (int y = 0; y < size.height; ++y) {
        for (Color& color : canvas.rows().row(y)) color = std::bit_cast<Color>(static_cast<std::uint32_t>(random()));
    }
    return canvas;
}

/// Exactly this many opaque colours, if it has room, in a pattern that `shift` moves. `blue` is in all of them.
inline Canvas pixel_art(Size size, int colors, int shift = 0, int blue = 9) {
    Canvas canvas(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const int index = (y * size.width + x + shift) % colors;
            canvas.rows().at(x, y) = rgb(index * 37 % 256, index % 251, blue);
        }
    }
    return canvas;
}

}  // namespace hblank::test
