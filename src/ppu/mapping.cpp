#include "ppu/mapping.hpp"

#include <cmath>
#include <numbers>

namespace hblank {
namespace {

/// Far enough to be out of sight, near enough that sums of two do not overflow.
constexpr int far_away = 1 << 28;

int near_enough(std::int64_t value) { return static_cast<int>(std::clamp<std::int64_t>(value, -far_away, far_away)); }

int plain_edge(Fixed position, Fixed pivot) {
    return near_enough(-((pivot.raw() - position.raw() + Fixed::one / 2 - 1) >> Fixed::fraction_bits));
}

Rect turned_bounds(const Sprite& sprite, Rect area, Turn turn) {
    const double width = area.width * sprite.scale_x;
    const double height = area.height * sprite.scale_y;
    const double to_middle_x = width / 2 - sprite.pivot_x * sprite.scale_x;
    const double to_middle_y = height / 2 - sprite.pivot_y * sprite.scale_y;
    const double x = sprite.x + to_middle_x * turn.cos - to_middle_y * turn.sin;
    const double y = sprite.y + to_middle_x * turn.sin + to_middle_y * turn.cos;
    const double half_width = (std::abs(width * turn.cos) + std::abs(height * turn.sin)) / 2;
    const double half_height = (std::abs(width * turn.sin) + std::abs(height * turn.cos)) / 2;
    const auto before = [](Fixed edge) { return near_enough(edge.raw() >> Fixed::fraction_bits); };
    const auto after = [&](double edge) { return -before(-edge); };
    const int left = before(x - half_width);
    const int top = before(y - half_height);
    return {left, top, after(x + half_width) - left, after(y + half_height) - top};
}

}  // namespace

Turn::Turn(Fixed degrees) {
    if (degrees.raw() == 0) return;
    const double radians = Fixed::from_raw(degrees.raw() % (360 * Fixed::one)) * (std::numbers::pi / 180);
    cos = std::cos(radians);
    sin = std::sin(radians);
}

bool windows_show(const PlaneRegisters& plane, int x, int line) {
    const auto holds = [&](const Window& window) {
        const Span span = window_span(window, line);
        return (x >= span.begin && x < span.end) != window.invert;
    };
    const bool first = holds(plane.windows[0]);
    const bool second = holds(plane.windows[1]);
    return plane.window_logic == WindowLogic::either ? first || second : first && second;
}

DisplacementRow::DisplacementRow(const PlaneRegisters& plane, int line)
    : shifts(plane.displacement->shifts().row(
          wrap(std::int64_t{line} + plane.displacement_y.round(), plane.displacement->size().height))),
      start(wrap(plane.displacement_x.round(), plane.displacement->size().width)) {}

SpriteShape::SpriteShape(const Sprite& sprite) {
    if (sprite.tileset.get() == nullptr) return;
    tile_number = sprite.shown_tile();
    const Tile& shown = sprite.tileset.get()->tiles()[tile_number];
    const Fixed scale_x = sprite.scale_x.get();
    const Fixed scale_y = sprite.scale_y.get();
    if (shown.bitmap == nullptr || scale_x.raw() == 0 || scale_y.raw() == 0) return;

    tile = &shown;
    projection = {{}, sprite.x, sprite.y, sprite.pivot_x, sprite.pivot_y};
    transformed = scale_x.raw() != Fixed::one || scale_y.raw() != Fixed::one || sprite.angle.get().raw() != 0;
    if (transformed) {
        const Turn turn(sprite.angle.get());
        projection.linear = unturn_and_unscale(turn, scale_x, scale_y);
        bounds = turned_bounds(sprite, shown.area, turn);
    } else {
        bounds = {plain_edge(sprite.x.get(), sprite.pivot_x.get()), plain_edge(sprite.y.get(), sprite.pivot_y.get()),
                  shown.area.width, shown.area.height};
    }
    constexpr int side = limits::screen_side + 2 * margin;
    reach = intersect(bounds, {-margin, -margin, side, side});
}

}  // namespace hblank
