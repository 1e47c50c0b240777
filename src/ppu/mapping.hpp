#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/arithmetic.hpp"
#include "hblank/plane.hpp"
#include "hblank/sprite.hpp"

// Where on its art each pixel of the screen falls. The sampler and the renderer both start from here.
namespace hblank {

/// A pixel of the screen or a position on a plane. Pivots and scales can take either beyond an int.
struct FarPoint {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

/// Pixels from the top left up to, but not including, `right` and `bottom`.
struct FarRect {
    std::int64_t left = 0, top = 0, right = 0, bottom = 0;

    bool empty() const { return right <= left || bottom <= top; }
    bool contains(FarPoint p) const { return p.x >= left && p.x < right && p.y >= top && p.y < bottom; }
    /// The part that is also in `other`.
    FarRect within(const FarRect& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    /// For one that fits.
    Rect narrowed() const {
        return {static_cast<int>(left), static_cast<int>(top), static_cast<int>(right - left),
                static_cast<int>(bottom - top)};
    }
};

/// A register's value, without the cost of logging it as a handler's read.
constexpr double as_real(Fixed value) { return static_cast<double>(value.raw()) / Fixed::one; }

/// Far positions saturate here, in pixels.
inline constexpr std::int64_t horizon = std::int64_t{1} << 46;

/// As Fixed(value).raw(), but as far as the horizon.
inline std::int64_t far_raw(double value) {
    if (value > -INT32_MAX && value < INT32_MAX) return Fixed(value).raw();
    return static_cast<std::int64_t>(std::clamp<double>(value, -horizon, horizon) * Fixed::one);
}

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
    const auto inverse = [](Fixed scale) { return scale.raw() == 0 ? 2.0 * Fixed::one : 1 / as_real(scale); };
    const double x = inverse(scale_x);
    const double y = inverse(scale_y);
    return {x * turn.cos, x * turn.sin, -y * turn.sin, y * turn.cos};
}

inline Linear linear_of(const PlaneRegisters& plane, Turn turn) {
    const Linear inner = unturn_and_unscale(turn, plane.scale_x, plane.scale_y);
    const Matrix& m = plane.matrix;
    if (m.xx.raw() == Fixed::one && m.yy.raw() == Fixed::one && (m.xy.raw() | m.yx.raw()) == 0) return inner;
    const Linear outer{as_real(m.xx), as_real(m.xy), as_real(m.yx), as_real(m.yy)};
    return {outer.xx * inner.xx + outer.xy * inner.yx, outer.xx * inner.xy + outer.xy * inner.yy,
            outer.yx * inner.xx + outer.yy * inner.yx, outer.yx * inner.xy + outer.yy * inner.yy};
}

/// One line, in raw Fixed units: its pixel x shows the art's pixel ((u + x du) >> 16, (v + x dv) >> 16).
/// Pixels are sampled at their centres, less one raw unit so that a tie goes towards minus infinity.
struct Ray {
    std::int64_t u = 0;
    std::int64_t v = 0;
    std::int64_t du = Fixed::one;
    std::int64_t dv = 0;

    Ray from(std::int64_t x) const { return {u + x * du, v + x * dv, du, dv}; }
    std::int64_t column() const { return u >> Fixed::fraction_bits; }
    std::int64_t row() const { return v >> Fixed::fraction_bits; }
};

/// The ray from a pixel of the screen, where the screen's point (x, y) shows the art's point (u, v).
struct Projection {
    Linear linear;
    double x = 0, y = 0;
    double u = 0, v = 0;

    /// The point of the art under the centre of a pixel.
    std::pair<double, double> under(FarPoint pixel) const {
        const double dx = static_cast<double>(pixel.x) + 0.5 - x;
        const double dy = static_cast<double>(pixel.y) + 0.5 - y;
        return {u + linear.xx * dx + linear.xy * dy, v + linear.yx * dx + linear.yy * dy};
    }

    Ray ray(FarPoint pixel) const {
        const auto [across, down] = under(pixel);
        return {Fixed(across).raw() - 1, Fixed(down).raw() - 1, Fixed(linear.xx).raw(), Fixed(linear.yx).raw()};
    }
};

inline Projection plane_projection(const PlaneRegisters& plane, const Linear& linear) {
    const double x = as_real(plane.pivot_x);
    const double y = as_real(plane.pivot_y);
    return {linear, x, y, x, y};
}

/// From the screen's left edge, before column offsets and displacement.
inline Ray plane_ray(const PlaneRegisters& plane, const Linear& linear, std::int64_t line) {
    const Ray ray = plane_projection(plane, linear).ray({0, line});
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
    DisplacementRow(const PlaneRegisters& plane, std::int64_t line);

    std::span<const Displacement::Shift> shifts;
    int start = 0;
};

/// A sprite's tile and where it lands, on the screen or off it.
struct SpriteShape {
    explicit SpriteShape(const Sprite& sprite);

    /// A ray's step is rounded, so it drifts along a line. It starts afresh in each strip of the screen this wide.
    static constexpr int strip_width = 2 * limits::screen_side;
    /// One strip begins this far left of the screen, and so holds all of it.
    static constexpr int strip_lead = 1024;

    static std::int64_t strip_start(std::int64_t x) { return x - wrap(x + strip_lead, strip_width); }
    /// Where the ray that passes through column x starts.
    std::int64_t ray_start(std::int64_t x) const { return std::max(box.left, strip_start(x)); }
    /// From a pixel in the box. It gives pixels of the tile as flipped.
    Ray ray(FarPoint pixel) const {
        const std::int64_t start = ray_start(pixel.x);
        return projection.ray({start, pixel.y}).from(pixel.x - start);
    }
    /// As much of the box as a Rect can hold.
    Rect bounds() const;

    int tile_number = -1;
    const Tile* tile = nullptr;  ///< Null if it has nothing to draw.
    const Palette* palette_override = nullptr;
    bool flip_x = false;
    bool flip_y = false;
    bool transformed = false;
    Lines mask;
    FarRect box;
    Projection projection;
};

/// Registers are plain pointers, so nothing has yet stopped one from naming another PPU's object. That is an Error.
void check_belongs(const VideoObject* object, const VideoObject& user);
/// The same for each of a plane's registers.
void check_objects(const Plane& plane);

}  // namespace hblank
