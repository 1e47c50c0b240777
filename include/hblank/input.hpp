#pragma once

#include <cstdint>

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

}  // namespace hblank
