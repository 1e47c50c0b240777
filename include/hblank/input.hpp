#pragma once

#include <cstdint>

#include "hblank/geometry.hpp"

namespace hblank {

enum class Button : std::uint8_t { left, right, up, down, a, b, x, y, start, select };

/// The buttons held in one frame, a bit for each.
using Buttons = std::uint16_t;

constexpr Buttons bit(Button button) { return static_cast<Buttons>(1U << static_cast<unsigned>(button)); }

/// One player's controls, as read at the start of the frame.
class Pad {
public:
    bool held(Button button) const { return (held_ & bit(button)) != 0; }
    /// Held now, and not in the frame before.
    bool pressed(Button button) const { return (held_ & ~before_ & bit(button)) != 0; }
    /// Held in the frame before, and not now.
    bool released(Button button) const { return (before_ & ~held_ & bit(button)) != 0; }
    /// -1, 0 or 1: right and down are positive.
    int x() const { return int{held(Button::right)} - int{held(Button::left)}; }
    int y() const { return int{held(Button::down)} - int{held(Button::up)}; }
    /// Whether any button has been pressed yet. A demo plays itself until then.
    bool touched() const { return touched_; }

    void advance(Buttons now) {
        before_ = held_;
        held_ = now;
        touched_ = touched_ || now != 0;
    }

private:
    Buttons held_ = 0;
    Buttons before_ = 0;
    bool touched_ = false;
};

inline constexpr int player_count = 2;

/// A finger on a touch screen is the left button.
enum class PointerButton : std::uint8_t { left, right, middle };

constexpr Buttons bit(PointerButton button) { return static_cast<Buttons>(1U << static_cast<unsigned>(button)); }

/// The pointer in one frame.
struct PointerState {
    Point position = {};
    Buttons buttons = 0;
    bool on_screen = false;

    friend bool operator==(const PointerState&, const PointerState&) = default;
};

/// The mouse or a finger, as read at the start of the frame.
class Pointer {
public:
    /// In screen pixels, whatever the window's zoom. Beyond the screen it is at the nearest edge.
    Point position() const { return now_.position; }
    int x() const { return now_.position.x; }
    int y() const { return now_.position.y; }
    bool on_screen() const { return now_.on_screen; }

    bool held(PointerButton button = PointerButton::left) const { return (now_.buttons & bit(button)) != 0; }
    bool pressed(PointerButton button = PointerButton::left) const { return held(button) && !was_held(button); }
    bool released(PointerButton button = PointerButton::left) const { return was_held(button) && !held(button); }

    void advance(PointerState now) {
        before_ = now_.buttons;
        now_ = now;
    }

private:
    bool was_held(PointerButton button) const { return (before_ & bit(button)) != 0; }

    PointerState now_;
    Buttons before_ = 0;
};

}  // namespace hblank
