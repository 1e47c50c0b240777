#pragma once

#include <optional>

#include "hblank/sampler.hpp"
#include "ppu/map_store.hpp"
#include "ppu/mapping.hpp"

// Looking up single pixels of art, plainly, for the sampler and for collisions.
namespace hblank {

/// The position on the plane that a pixel shows.
FarPoint far_position(const PlaneRegisters& plane, FarPoint pixel);
/// The last step of that: adds the column offset and the displacement to the ray from the pixel.
FarPoint shifted_position(const PlaneRegisters& plane, Ray ray, FarPoint pixel);

/// Wraps or clamps a position. Beyond a clear edge it stays outside.
Point within_edges(const Plane& plane, FarPoint position);

std::optional<Texel> bitmap_texel(const Bitmap& bitmap, Point position, const Palette* instead);

/// What the tile in `cell` shows at a position. Where the plane wraps, the cell may lie beyond the map.
std::optional<Texel> cell_texel(const Plane& plane, Point cell, Point position);

std::optional<Texel> sprite_texel(const SpriteShape& shape, FarPoint pixel);

/// The n-th column or row from `first` to `last` in the order that they are drawn.
inline int nth_column(RenderOrder order, int first, int last, int n) {
    return order == RenderOrder::left_down || order == RenderOrder::left_up ? last - n : first + n;
}

inline int nth_row(RenderOrder order, int first, int last, int n) {
    return order == RenderOrder::right_up || order == RenderOrder::left_up ? last - n : first + n;
}

/// Calls `visit(texel, priority)` for each pixel of art at a position that is not clear, from the back.
template <class Visit>
void for_each_texel(const Plane& plane, FarPoint far, Visit visit) {
    if (plane.source == nullptr) return;
    const Point position = within_edges(plane, far);
    if (map_of(plane) == nullptr) {
        if (const auto texel = bitmap_texel(plane.bitmap(), position, plane.palette_override)) visit(*texel, false);
        return;
    }
    const TileMap& map = plane.map();
    const MapTraits& reach = MapStore::of(map).traits();
    const int column = floor_divide(position.x, map.layout().cell.width);
    const int row = floor_divide(position.y, map.layout().cell.height);
    for (int j = 0; j <= reach.down + reach.up; ++j) {
        for (int i = 0; i <= reach.right + reach.left; ++i) {
            const Point cell{nth_column(map.layout().order, column - reach.right, column + reach.left, i),
                             nth_row(map.layout().order, row - reach.down, row + reach.up, j)};
            if (const auto texel = cell_texel(plane, cell, position)) {
                visit(*texel, map.cell(texel->cell.x, texel->cell.y).priority);
            }
        }
    }
}

}  // namespace hblank
