#pragma once

#include <bit>
#include <cstdint>

namespace hblank {

/// Four bytes in this order, with straight (not premultiplied) alpha.
struct alignas(4) Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Color x, Color y) {
        return std::bit_cast<std::uint32_t>(x) == std::bit_cast<std::uint32_t>(y);
    }
};

inline constexpr Color transparent{0, 0, 0, 0};
inline constexpr Color black{0, 0, 0, 255};
inline constexpr Color white{255, 255, 255, 255};

/// Each channel is clamped to 0..255.
constexpr Color rgb(int r, int g, int b, int a = 255) {
    const auto channel = [](int value) {
        const int positive = value < 0 ? 0 : value;
        return static_cast<std::uint8_t>(positive > 255 ? 255 : positive);
    };
    return {channel(r), channel(g), channel(b), channel(a)};
}

/// An opaque colour from 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
    const auto byte = [hex](int shift) { return static_cast<std::uint8_t>(hex >> shift); };
    return {byte(16), byte(8), byte(0), 255};
}

/// `from` at 0 and `to` at 1, alpha included. The amount is clamped.
Color mix(Color from, Color to, double amount);

/// How a plane's or sprite's colour meets what is behind it. Add and subtract saturate.
/// Custom goes by the screen's blend_table, and is like normal without one.
/// The modes after it are those of Tiled, SVG and CSS.
enum class Blend : std::uint8_t {
    normal,
    add,
    subtract,
    multiply,
    custom,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion
};

/// Puts `front` on `back`, as a PPU with no blend_table does.
Color blend(Color back, Color front, Blend mode = Blend::normal);

}  // namespace hblank
