#pragma once

#include <cstdint>
#include <string_view>

#include "hblank/ease.hpp"
#include "hblank/effect.hpp"

// The built-in effects, for `add_effect(plane, Wave{.amplitude = 8})`.
// An offset is in pixels and says where the picture goes: right on x, up on y.
// A place on the screen is a fraction of its size, so that one setting suits any picture.
namespace hblank {

enum class Axis : std::uint8_t { x, y, xy };
enum class Shape : std::uint8_t { cosine, triangle, sawtooth, square };
enum class Anchor : std::uint8_t { plane, screen };

/// The one after it, round and round.
constexpr Axis next(Axis axis) { return axis == Axis::xy ? Axis::x : Axis(static_cast<int>(axis) + 1); }
constexpr Shape next(Shape shape) {
    return shape == Shape::square ? Shape::cosine : Shape(static_cast<int>(shape) + 1);
}

/// offset = amplitude * shape(speed * frame + step * line)
struct Wave {
    static constexpr std::string_view name = "wave";

    double amplitude = 15;
    double step = 5;   ///< Degrees a line.
    double speed = 5;  ///< Degrees a frame.
    Shape shape = Shape::cosine;
    Axis axis = Axis::x;
    bool interlace = false;  ///< Odd lines take the opposite sign.

    void apply(const EffectLine& at, PlaneRegisters& registers) const;
    Parameters parameters();
    double rate() const { return speed; }
    Period period() const;
};

/// Cuts the picture into strips, numbered from the bottom, that swing out and back one after another.
/// On y the gaps between them are clear, and the higher number wins an overlap.
struct Strips {
    static constexpr std::string_view name = "strips";

    int count = 5;
    int height = 0;  ///< If above 0, strips of this many pixels instead of `count`.
    Anchor anchor = Anchor::plane;
    double amplitude = 5;
    double duration = 0.5;  ///< Seconds, one way. At 0 or less they stand still.
    double delay = 0.05;    ///< Seconds a strip.
    Ease ease = Ease::linear;
    Axis axis = Axis::x;
    bool percent = false;    ///< The amplitude is in hundredths of the picture's width on x, and of its height on y.
    bool interlace = false;  ///< Odd strips move the opposite way.
    bool gaps =
        true;  ///< If not, each strip stays put and the picture moves within it, wrapping unless it is a cut-out.

    /// Neighbours half a cycle apart.
    static constexpr Strips comb() { return {.count = 12, .delay = 0.5}; }
    static constexpr Strips stepped() {
        return {.count = 8, .amplitude = 10, .duration = 0.4, .delay = 0.03, .ease = Ease::in_out_sine};
    }
    /// Tears the whole picture, whatever its size.
    static constexpr Strips rekka() {
        return {.count = 20,
                .amplitude = 9,
                .duration = 0.3,
                .delay = -0.07,
                .ease = Ease::in_out_quad,
                .axis = Axis::xy,
                .percent = true,
                .interlace = true,
                .gaps = false};
    }

    void apply(const EffectLine& at, PlaneRegisters& registers) const;
    Parameters parameters();
    double rate() const;
    Period period(Size screen = {}, Size picture = {}) const;
};

/// Below a water line, shows what is above it: mirrored, rippling and tinted.
struct Reflection {
    static constexpr std::string_view name = "reflection";

    double level = 0.65;   ///< The water line.
    double amplitude = 4;  ///< At the bottom. It dies away towards the water line.
    double ripples = 9;    ///< How many lie between the water line and the bottom.
    double speed = 4;      ///< Degrees a frame.
    double squash = 1.25;  ///< Rows of the picture to a line of water, if there are enough.
    Color tint = rgb(0x90a8f0);

    void apply(const EffectLine& at, PlaneRegisters& registers) const;
    Parameters parameters();
    double rate() const { return speed; }
    Period period() const;
};

/// Hot air: irregular offsets that drift upwards and grow with height.
struct Haze {
    static constexpr std::string_view name = "haze";

    double amplitude = 3;
    double size = 36;       ///< Lines from one large swirl to the next.
    double speed = 3;       ///< Degrees a frame.
    double base = 1;        ///< Where the heat is: the haze is weakest there, and full at the top.
    double growth = 0.7;    ///< 0 is even all the way; 1 starts from nothing.
    double vertical = 0.5;  ///< The offset on y, as a part of the amplitude.

    void apply(const EffectLine& at, PlaneRegisters& registers) const;
    Parameters parameters();
    double rate() const { return speed; }
    Period period() const;
};

/// Bands that scroll left, each faster than the one above. The plane wraps.
struct Parallax {
    static constexpr std::string_view name = "parallax";

    int bands = 6;      ///< 0 gives every line a speed of its own.
    double top = 0.5;   ///< Lines above this move with the first band,
    double bottom = 1;  ///< and lines below this with the last.
    double speed = 3;   ///< Of the last band, in pixels a frame.
    double depth = 6;   ///< The first band is this many times slower.
    double camera = 0;  ///< Pixels added to the last band's scroll, for a game that moves by itself.

    void apply(const EffectLine& at, PlaneRegisters& registers) const;
    Parameters parameters();
    double rate() const { return speed; }
    Period period(Size screen = {}, Size picture = {}) const;
};

/// Lays the plane flat below a horizon ("Mode 7"). The plane wraps.
/// The eye is over the point of the plane that would be at the middle of the screen's top.
struct Perspective {
    static constexpr std::string_view name = "perspective";
    using NotForSprites = void;

    double horizon = 0.35;
    double zoom = 2;                 ///< The scale of the bottom line.
    double view = 70;                ///< The field of view across the screen, in degrees.
    double heading = 0;              ///< Degrees clockwise from the plane's top.
    double speed = 2;                ///< Pixels a frame along the heading. Make it 0 to move by the scroll alone.
    double fog = 0.3;                ///< How much of the ground, from the horizon down, fades into the distance.
    Color fog_tint = rgb(0x202848);  ///< The tint at the horizon. With alpha 0, what is behind shows through.
    bool sky = true;                 ///< Above the horizon the plane shows as it is; if false, it is hidden.

    void apply(const EffectLine& at, PlaneRegisters& registers) const;
    Parameters parameters();
    double rate() const { return speed; }
    Period period(Size screen = {}, Size picture = {}) const;
};

/// Shows the plane inside a circle that opens and closes. It uses the plane's second window.
struct Iris {
    static constexpr std::string_view name = "iris";
    using NotForSprites = void;

    double x = 0.5;
    double y = 0.5;
    double radius = 0.6;  ///< 1 reaches the farthest corner.
    double pulse = 0.8;   ///< The part of the radius that it closes by; 0 holds it still.
    double speed = 3;     ///< Degrees a frame.
    Color color = black;  ///< Drawn in place of what is hidden.
    bool invert = false;  ///< Hides the inside instead.

    void apply(const EffectLine& at, PlaneRegisters& registers) const;
    Parameters parameters();
    double rate() const { return speed; }
    Period period() const;
};

/// Moves a range of the palette's colours up, round and round, as Palette::cycle(first, last, speed * frame / 60) does.
struct ColorCycle {
    static constexpr std::string_view name = "cycle";

    int first = 1;
    int last = 15;
    double speed = 10;    ///< Entries a second.
    double step = 0;      ///< Entries that each line is behind the one above, so that the phase moves down the screen.
    bool smooth = false;  ///< Blends from one entry to the next.
    bool pingpong = false;  ///< Goes to the end of the range and back.

    void recolor(const EffectLine& at, Palette::Colors& colors) const;
    Parameters parameters();
    double rate() const { return speed; }
    Period period() const;
};

/// Adds to the scroll in every frame, so that the picture goes left and up. The plane wraps on each axis that moves.
struct AutoScroll {
    static constexpr std::string_view name = "scroll";

    double x = 0;  ///< Pixels a frame.
    double y = 0;

    void apply(const EffectLine& at, PlaneRegisters& registers) const;
    Parameters parameters();
    Period period(Size screen = {}, Size picture = {}) const;
};

/// A tint that changes down the screen.
struct TintGradient {
    static constexpr std::string_view name = "gradient";

    Color top = white;
    Color bottom = rgb(0x6070c0);
    double from = 0;  ///< Lines above this have the top's tint,
    double to = 1;    ///< and lines below this the bottom's.
    int bands = 0;    ///< 0 gives every line a tint of its own.

    void apply(const EffectLine& at, PlaneRegisters& registers) const;
    Parameters parameters();
};

}  // namespace hblank
