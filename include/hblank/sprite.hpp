#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "hblank/error.hpp"
#include "hblank/fixed.hpp"
#include "hblank/limits.hpp"
#include "hblank/tileset.hpp"

namespace hblank {

class ObjectLayer;
class Sprite;

/// A sprite's register. Use it as a plain field of type T: it tells the PPU when it is written.
template <class T>
class Tracked {
public:
    using Read = std::conditional_t<std::is_same_v<T, Fixed>, double, T>;

    Tracked(Sprite* owner, T value) : value_(value), owner_(owner) {}
    Tracked(const Tracked&) = delete;
    ~Tracked() = default;

    T get() const { return detail::noted(value_); }
    operator Read() const {
        if constexpr (std::is_same_v<T, Fixed>) return value_;  // It notes its own reads.
        return get();
    }

    Tracked& operator=(T value);
    Tracked& operator=(const Tracked& other) {
        if (this != &other) *this = other.get();
        return *this;
    }
    Tracked& operator+=(Read other) { return *this = static_cast<T>(Read(*this) + other); }
    Tracked& operator-=(Read other) { return *this = static_cast<T>(Read(*this) - other); }
    Tracked& operator*=(Read other) { return *this = static_cast<T>(Read(*this) * other); }
    Tracked& operator/=(Read other) { return *this = static_cast<T>(Read(*this) / divisor(other)); }
    Tracked& operator%=(Read other) { return *this = get() % divisor(other); }
    Tracked& operator++() { return *this += 1; }
    Tracked& operator--() { return *this -= 1; }
    Read operator++(int) { return replace(get() + 1); }
    Read operator--(int) { return replace(get() - 1); }

private:
    static Read divisor(Read value) {
        if (std::is_integral_v<Read> && value == 0) throw Error("a sprite's register was divided by zero");
        return value;
    }

    Read replace(T value) {
        const T before = value_;
        *this = value;
        return before;
    }

    T value_;
    Sprite* owner_;
};

/// One tile, placed anywhere. For sprites that come and go, see Pool.
/// A write in HBLANK holds for the rest of that frame.
class Sprite : public VideoObject {
public:
    Sprite(const Slot& slot, Tileset& art, int first_tile);

    Tracked<bool> visible{this, true};
    Tracked<Fixed> x{this, 0};  ///< Where the pivot is on the screen.
    Tracked<Fixed> y{this, 0};
    /// In front of planes of this depth or less, and of sprites of less. Of equals, the later is in front.
    Tracked<Fixed> depth{this, limits::planes};
    Tracked<Tileset*> tileset;
    Tracked<int> tile;                 ///< Drawing one that the tileset lacks is an Error.
    Tracked<int> animation{this, -1};  ///< One of the tileset's, shown instead of `tile`. See play().
    /// Its place is animation_offset + animation_speed * the frames since animation_start. See set_speed() and pause().
    Tracked<int> animation_start{this, 0};
    Tracked<Fixed> animation_offset{this, 0};
    Tracked<Fixed> animation_speed{this, 1};
    Tracked<bool> animation_paused{this, false};
    Tracked<Fixed> pivot_x{this, 0};  ///< From the top left of the tile as flipped, in its own pixels.
    Tracked<Fixed> pivot_y{this, 0};
    Tracked<Fixed> scale_x{this, 1};
    Tracked<Fixed> scale_y{this, 1};
    Tracked<Fixed> angle{this, 0};  ///< Degrees, clockwise about the pivot.
    Tracked<bool> flip_x{this, false};
    Tracked<bool> flip_y{this, false};
    Tracked<Palette*> palette_override{this, nullptr};
    Tracked<Fixed> opacity{this, 1};
    Tracked<Color> tint{this, white};
    Tracked<Blend> blend{this, Blend::normal};
    Tracked<int> mask_first{this, 0};  ///< It is hidden on the lines from this one
    Tracked<int> mask_last{this, -1};  ///< to this one.

    void move_to(Fixed to_x, Fixed to_y) {
        x = to_x;
        y = to_y;
    }
    /// Puts the pivot in the middle of the tile.
    void center_pivot();

    /// Starts the tileset's animation of that name, unless it is already playing. It ends a pause.
    void play(std::string_view animation_name);
    /// From the place that it has reached, and for later animations too. 2 is twice as fast. Below 0 is an Error.
    void set_speed(double speed);
    void pause();
    void resume();
    /// Whether an animation that does not loop has run its time.
    bool finished() const;

    /// The tile drawn in this frame, after animation, and its size.
    int shown_tile() const;
    Size size() const;
    /// A box on the screen that holds all of it.
    Rect bounds() const;
    /// The object layer that it belongs to, or null.
    const ObjectLayer* layer() const { return layer_; }
    ObjectLayer* layer() { return layer_; }
    /// The palette that it is drawn with. An Error if its art is RGBA.
    const Palette& palette() const;
    Palette& palette() { return const_cast<Palette&>(std::as_const(*this).palette()); }

private:
    template <class T>
    friend class Tracked;
    friend class Vram;

    const Tileset& art() const;
    const Animation* playing() const;
    double frames_played() const;
    void mark_place();
    /// `value` points to what is about to be stored in the register at `field`.
    void announce_field(const void* field, const void* value, bool builds_on);

    ObjectLayer* layer_ = nullptr;
};

template <class T>
Tracked<T>& Tracked<T>::operator=(T value) {
    if (owner_->watched()) owner_->announce_field(this, static_cast<const void*>(&value), detail::was_read(value_));
    value_ = value;
    return *this;
}

}  // namespace hblank
