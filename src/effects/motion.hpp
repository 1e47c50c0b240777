#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string_view>

#include "effects/choices.hpp"
#include "hblank/effects.hpp"

// What the effects have in common.
namespace hblank {

inline constexpr std::array<std::string_view, 3> axis_names = {"x", "y", "xy"};

/// From 0 up to `length`, for negative values too.
inline double wrapped(double value, double length) { return value - length * std::floor(value / length); }

inline double radians(double degrees) { return degrees * (std::numbers::pi / 180); }

/// Whole turns come off first, so that a loop repeats exactly.
inline double sine(double degrees) { return std::sin(radians(wrapped(degrees, 360))); }
inline double cosine(double degrees) { return std::cos(radians(wrapped(degrees, 360))); }

inline double between(double from, double to, double amount) { return from + (to - from) * amount; }

/// Keeps an amount from 0 to 1, and gives it so many even levels. With 0 bands it stays smooth.
inline double in_bands(double amount, int bands) {
    amount = std::clamp(amount, 0.0, 1.0);
    if (bands < 2) return bands == 1 ? 1 : amount;
    return std::min(std::floor(amount * bands) / (bands - 1), 1.0);
}

/// The time of one turn at so many degrees a frame.
inline Period one_turn(double speed) { return {.frames = speed == 0 ? 0 : 360 / std::abs(speed)}; }

/// The largest number that goes into both a whole number of times, as near as matters.
double common_measure(double a, double b);
/// The shortest time in which two motions both repeat. A period of 0 is that of something still.
double common_period(double a, double b);

/// What to add to scroll_y to move the picture up by `offset`. An exact half goes up, as on x it goes right,
/// so that a move on both axes stays on the diagonal.
inline double lift(Fixed offset) {
    const bool half = (offset.raw() & (Fixed::one - 1)) == Fixed::one / 2;
    return Fixed::from_raw(offset.raw() + (half ? 1 : 0));
}

inline void move_picture(PlaneRegisters& registers, Axis axis, Fixed offset) {
    checked_choice("axis", axis, Axis::xy);
    if (axis != Axis::y) registers.scroll_x -= offset;
    if (axis != Axis::x) registers.scroll_y += lift(offset);
}

/// Whether the art is a cut-out, by its corners.
bool has_clear_corner(const Source* source);

/// A background that covers the screen goes on covering it when it is moved a little, and does not bring in its
/// bottom at the top. A cut-out keeps its clear edges.
void cover_edges(const EffectLine& at, PlaneRegisters& registers);

/// Multiplies the plane's tint by `color`.
void add_tint(PlaneRegisters& registers, Color color);

}  // namespace hblank
