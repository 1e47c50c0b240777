#include "ppu/mapping.hpp"

#include <cmath>
#include <numbers>
#include <string>

#include "hblank/error.hpp"
#include "hblank/registers.hpp"

namespace hblank {
namespace {

std::int64_t plain_edge(Fixed position, Fixed pivot) {
    return -((pivot.raw() - position.raw() + Fixed::one / 2 - 1) >> Fixed::fraction_bits);
}

FarRect turned_box(const Sprite& sprite, Rect area, Turn turn) {
    const double width = area.width * sprite.scale_x;
    const double height = area.height * sprite.scale_y;
    const double to_middle_x = width / 2 - sprite.pivot_x * sprite.scale_x;
    const double to_middle_y = height / 2 - sprite.pivot_y * sprite.scale_y;
    const double x = sprite.x + to_middle_x * turn.cos - to_middle_y * turn.sin;
    const double y = sprite.y + to_middle_x * turn.sin + to_middle_y * turn.cos;
    const double half_width = (std::abs(width * turn.cos) + std::abs(height * turn.sin)) / 2;
    const double half_height = (std::abs(width * turn.sin) + std::abs(height * turn.cos)) / 2;
    const auto before = [](double edge) { return far_raw(edge) >> Fixed::fraction_bits; };
    const auto after = [&](double edge) { return -before(-edge); };
    return {before(x - half_width), before(y - half_height), after(x + half_width), after(y + half_height)};
}

/// Both ends and the length must fit an int.
Span narrowed_side(std::int64_t begin, std::int64_t end) {
    const std::int64_t most = end - begin > INT_MAX ? INT_MAX / 2 : INT_MAX;
    return {static_cast<int>(std::clamp(begin, -most, most)), static_cast<int>(std::clamp(end, -most, most))};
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

DisplacementRow::DisplacementRow(const PlaneRegisters& plane, std::int64_t line)
    : shifts(plane.displacement->shifts().row(
          wrap(line + plane.displacement_y.round(), plane.displacement->size().height))),
      start(wrap(plane.displacement_x.round(), plane.displacement->size().width)) {}

SpriteShape::SpriteShape(const Sprite& sprite) {
    if (sprite.tileset.get() == nullptr) return;
    if (&sprite.tileset.get()->vram() != &sprite.vram() || sprite.palette_override.get() != nullptr) {
        check_belongs(sprite.tileset, sprite);
        check_belongs(sprite.palette_override, sprite);
    }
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
        box = turned_box(sprite, shown.area, turn);
    } else {
        const std::int64_t left = plain_edge(sprite.x.get(), sprite.pivot_x.get());
        const std::int64_t top = plain_edge(sprite.y.get(), sprite.pivot_y.get());
        box = {left, top, left + shown.area.width, top + shown.area.height};
    }
}

Rect SpriteShape::bounds() const {
    const Span across = narrowed_side(box.left, box.right);
    const Span down = narrowed_side(box.top, box.bottom);
    return {across.begin, down.begin, across.count(), down.count()};
}

void check_belongs(const VideoObject* object, const VideoObject& user) {
    if (object == nullptr || &object->vram() == &user.vram()) return;
    throw Error(std::string(device_name(user.device())) + " " + std::to_string(user.id()) + " uses a " +
                std::string(device_name(object->device())) + " of another PPU");
}

void check_objects(const Plane& plane) {
    check_belongs(plane.source, plane);
    check_belongs(plane.palette_override, plane);
    check_belongs(plane.columns, plane);
    check_belongs(plane.displacement, plane);
}

}  // namespace hblank
