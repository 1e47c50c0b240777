#pragma once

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

/// The time of one turn at so many degrees a frame.
inline Period one_turn(double speed) { return {.frames = speed == 0 ? 0 : 360 / std::abs(speed)}; }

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

/// A background that covers the screen goes on covering it when it is moved a little, and does not bring in its
/// bottom at the top. A cut-out keeps its clear edges.
void cover_edges(const EffectLine& at, PlaneRegisters& registers);

/// Multiplies the plane's tint by `color`.
void add_tint(PlaneRegisters& registers, Color color);

}  // namespace hblank
