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

FarRect turned_box(const Projection& place, Rect area, double scale_x, double scale_y, Turn turn) {
    const double width = area.width * scale_x;
    const double height = area.height * scale_y;
    const double to_middle_x = width / 2 - place.u * scale_x;
    const double to_middle_y = height / 2 - place.v * scale_y;
    const double x = place.x + to_middle_x * turn.cos - to_middle_y * turn.sin;
    const double y = place.y + to_middle_x * turn.sin + to_middle_y * turn.cos;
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
    const double radians = as_real(Fixed::from_raw(degrees.raw() % (360 * Fixed::one))) * (std::numbers::pi / 180);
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
    const Tileset* tileset = sprite.tileset;
    if (tileset == nullptr) return;
    if (&tileset->vram() != &sprite.vram()) check_belongs(tileset, sprite);
    palette_override = sprite.palette_override;
    if (palette_override != nullptr) check_belongs(palette_override, sprite);
    tile_number = sprite.shown_tile();
    const Tile& shown = tileset->tiles()[tile_number];
    const Fixed scale_x = sprite.scale_x.get();
    const Fixed scale_y = sprite.scale_y.get();
    if (shown.bitmap == nullptr || scale_x.raw() == 0 || scale_y.raw() == 0) return;

    tile = &shown;
    flip_x = sprite.flip_x;
    flip_y = sprite.flip_y;
    mask = {sprite.mask_first, sprite.mask_last};
    const Fixed x = sprite.x.get();
    const Fixed y = sprite.y.get();
    const Fixed pivot_x = sprite.pivot_x.get();
    const Fixed pivot_y = sprite.pivot_y.get();
    const Fixed angle = sprite.angle.get();
    projection = {{}, as_real(x), as_real(y), as_real(pivot_x), as_real(pivot_y)};
    transformed = scale_x.raw() != Fixed::one || scale_y.raw() != Fixed::one || angle.raw() != 0;
    if (transformed) {
        const Turn turn(angle);
        projection.linear = unturn_and_unscale(turn, scale_x, scale_y);
        box = turned_box(projection, shown.area, as_real(scale_x), as_real(scale_y), turn);
    } else {
        const std::int64_t left = plain_edge(x, pivot_x);
        const std::int64_t top = plain_edge(y, pivot_y);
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
