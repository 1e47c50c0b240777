#pragma once

#include <cstdint>

#include "base/arithmetic.hpp"
#include "hblank/plane.hpp"
#include "hblank/sprite.hpp"

// Where on its art each pixel of the screen falls. The sampler and the renderer both start from here.
namespace hblank {

/// Takes a step on the screen to a step on the art.
struct Linear {
    double xx = 1, xy = 0;
    double yx = 0, yy = 1;

    friend bool operator==(const Linear&, const Linear&) = default;
};

/// An angle's cosine and sine.
struct Turn {
    Turn() = default;
    explicit Turn(Fixed degrees);

    double cos = 1;
    double sin = 0;
};

inline Linear unturn_and_unscale(Turn turn, Fixed scale_x, Fixed scale_y) {
    // A scale of 0 counts as half the smallest that a register holds.
    const auto inverse = [](Fixed scale) { return scale.raw() == 0 ? 2.0 * Fixed::one : 1 / scale; };
    const double x = inverse(scale_x);
    const double y = inverse(scale_y);
    return {x * turn.cos, x * turn.sin, -y * turn.sin, y * turn.cos};
}

inline Linear linear_of(const PlaneRegisters& plane, Turn turn) {
    const Linear inner = unturn_and_unscale(turn, plane.scale_x, plane.scale_y);
    const Matrix& m = plane.matrix;
    if (m.xx.raw() == Fixed::one && m.yy.raw() == Fixed::one && (m.xy.raw() | m.yx.raw()) == 0) return inner;
    return {m.xx * inner.xx + m.xy * inner.yx, m.xx * inner.xy + m.xy * inner.yy, m.yx * inner.xx + m.yy * inner.yx,
            m.yx * inner.xy + m.yy * inner.yy};
}

/// One line, in raw Fixed units: its pixel x shows the art's pixel ((u + x du) >> 16, (v + x dv) >> 16).
/// Pixels are sampled at their centres, less one raw unit so that a tie goes towards minus infinity.
struct Ray {
    std::int64_t u = 0;
    std::int64_t v = 0;
    std::int64_t du = Fixed::one;
    std::int64_t dv = 0;

    Ray from(int x) const { return {u + x * du, v + x * dv, du, dv}; }
    std::int64_t column() const { return u >> Fixed::fraction_bits; }
    std::int64_t row() const { return v >> Fixed::fraction_bits; }
};

/// The ray from a pixel of the screen, where the screen's point (x, y) shows the art's point (u, v).
struct Projection {
    Linear linear;
    double x = 0, y = 0;
    double u = 0, v = 0;

    Ray ray(Point pixel) const {
        const double dx = pixel.x + 0.5 - x;
        const double dy = pixel.y + 0.5 - y;
        return {Fixed(u + linear.xx * dx + linear.xy * dy).raw() - 1,
                Fixed(v + linear.yx * dx + linear.yy * dy).raw() - 1, Fixed(linear.xx).raw(), Fixed(linear.yx).raw()};
    }
};

/// From the screen's left edge, before column offsets and displacement.
inline Ray plane_ray(const PlaneRegisters& plane, const Linear& linear, int line) {
    const Ray ray = Projection{linear, plane.pivot_x, plane.pivot_y, plane.pivot_x, plane.pivot_y}.ray({0, line});
    return {ray.u + plane.scroll_x.raw(), ray.v + plane.scroll_y.raw(), ray.du, ray.dv};
}

/// plane_ray, for a plane that is not transformed.
inline Ray scrolled_ray(const PlaneRegisters& plane, int line) {
    constexpr std::int64_t centre = Fixed::one / 2 - 1;
    return {plane.scroll_x.raw() + centre, plane.scroll_y.raw() + line * Fixed::one + centre};
}

inline int mosaic_side(Fixed size) { return std::clamp(size.round(), 1, limits::screen_side); }

/// The pixels of a line that a window holds, before any inversion.
inline Span window_span(const Window& window, int line) {
    return window.lines.contains(line) ? Span{window.left.round(), window.right.round()} : Span{};
}

bool windows_show(const PlaneRegisters& plane, int x, int line);

/// The row of a plane's displacement map that a line reads, and the place in it for x = 0.
struct DisplacementRow {
    DisplacementRow(const PlaneRegisters& plane, int line);

    std::span<const Displacement::Shift> shifts;
    int start = 0;
};

/// Where a sprite's tile lands on the screen.
struct SpriteShape {
    explicit SpriteShape(const Sprite& sprite);

    /// No further than this beyond the largest screen is a sprite ever sampled.
    static constexpr int margin = 1024;

    /// From the left edge of `reach`. It gives pixels of the tile as flipped.
    Ray ray(int line) const { return projection.ray({reach.x, line}); }

    int tile_number = -1;
    const Tile* tile = nullptr;  ///< Null if it has nothing to draw.
    bool transformed = false;
    Rect bounds;
    Rect reach;  ///< The part of `bounds` within the margin.
    Projection projection;
};

}  // namespace hblank
