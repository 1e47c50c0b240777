#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include <hblank/geometry.hpp>

// The playing field and its arithmetic. Lengths are in pixels, times in frames and angles in turns.
namespace rekka {

inline constexpr int field_width = 256;
inline constexpr int field_height = 216;  ///< The status bar has the lines below.
inline constexpr int field_middle = field_width / 2;
inline constexpr hblank::Lines field_lines{0, field_height - 1};
inline constexpr int second = hblank::frames_per_second;

/// Rounded, so that every maths library gives the same game.
inline const std::array<double, 1024> sine_table = [] {
    std::array<double, 1024> table{};
    for (int step = 0; step < 1024; ++step) {
        table[step] = std::round(std::sin(step * std::numbers::pi / 512) * 16384) / 16384;
    }
    return table;
}();

inline double sine(double turns) { return sine_table[static_cast<std::int64_t>(turns * 1024) & 1023]; }
inline double cosine(double turns) { return sine(turns + 0.25); }

/// Straight lines between 1 and -1.
inline double zigzag(double turns) {
    const auto step = static_cast<int>(static_cast<std::int64_t>(turns * 1024) & 1023);
    return std::abs(step - 512) / 256.0 - 1;
}

struct Vec {
    double x = 0;
    double y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(double factor) const { return {x * factor, y * factor}; }
    void operator+=(Vec other) { *this = *this + other; }

    double dot(Vec other) const { return x * other.x + y * other.y; }
    double length() const { return std::sqrt(dot(*this)); }
    /// Clockwise.
    Vec turned(double turns) const {
        return {x * cosine(turns) - y * sine(turns), x * sine(turns) + y * cosine(turns)};
    }
};

inline constexpr Vec down{0, 1};

/// One pixel long.
inline Vec aim(Vec from, Vec to) {
    const double length = (to - from).length();
    return length > 0 ? (to - from) * (1 / length) : down;
}

inline bool in_field(Vec at, double margin) {
    return at.x > -margin && at.x < field_width + margin && at.y > -margin && at.y < field_height + margin;
}

/// A linear congruential generator: the standard distributions differ between libraries.
class Random {
public:
    explicit Random(int seed = 0) : state_(static_cast<std::uint32_t>(seed) * 2654435761U) {}

    /// From -reach to reach.
    double within(double reach) {
        state_ = state_ * 1664525 + 1013904223;
        return (state_ / 2147483648.0 - 1) * reach;
    }

    Vec around(Vec at, double reach_x, double reach_y) { return at + Vec{within(reach_x), within(reach_y)}; }

private:
    std::uint32_t state_;
};

}  // namespace rekka
