#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "hblank/color.hpp"
#include "hblank/fixed.hpp"
#include "hblank/geometry.hpp"

namespace hblank {

/// The remainder that is never negative.
constexpr int wrap(std::int64_t value, int size) {
    if ((size & (size - 1)) == 0) return static_cast<int>(value & (size - 1));
    if (value >= 0 && value < size) return static_cast<int>(value);
    const auto rest = static_cast<int>(value % size);
    return rest < 0 ? rest + size : rest;
}

constexpr int floor_divide(int value, int divisor) { return (value - wrap(value, divisor)) / divisor; }

/// Rounded to the nearest, for 0 to 255 * 255.
constexpr std::uint8_t divide_by_255(int value) {
    return static_cast<std::uint8_t>((value + 128 + ((value + 128) >> 8)) >> 8);
}

constexpr Color multiply(Color x, Color y) {
    return {divide_by_255(x.r * y.r), divide_by_255(x.g * y.g), divide_by_255(x.b * y.b), divide_by_255(x.a * y.a)};
}

/// The rest of blend(), once the mode has combined the two colours.
Color blend_combined(Color back, Color front, Color combined);

/// An amount from 0 to 1 as a weight from 0 to 255.
constexpr int weight_of(Fixed amount) {
    return static_cast<int>((std::clamp<std::int64_t>(amount.raw(), 0, Fixed::one) * 255 + Fixed::one / 2) >>
                            Fixed::fraction_bits);
}

constexpr Color lerp(Color from, Color to, int weight) {
    const auto channel = [weight](int a, int b) { return divide_by_255(a * (255 - weight) + b * weight); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

/// Tint and opacity as one colour to multiply by.
constexpr Color shade_of(Color tint, Fixed opacity) {
    if (opacity.raw() < Fixed::one) tint.a = divide_by_255(tint.a * weight_of(opacity));
    return tint;
}

constexpr Rect intersect(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

/// Some pixels of a line: from `begin` up to, but not including, `end`.
struct Span {
    int begin = 0;
    int end = 0;

    constexpr int count() const { return end - begin; }
    constexpr bool empty() const { return end <= begin; }
};

inline std::string to_text(Size size) { return std::to_string(size.width) + "x" + std::to_string(size.height); }

}  // namespace hblank
