#include "ppu/texels.hpp"

namespace hblank {
namespace {

int within_edge(std::int64_t position, int size, Edge edge) {
    constexpr int far_outside = 2 * limits::map_side_pixels;
    if (edge == Edge::wrap) return wrap(position, size);
    if (edge == Edge::clamp) return static_cast<int>(std::clamp<std::int64_t>(position, 0, size - 1));
    return static_cast<int>(std::clamp<std::int64_t>(position, -far_outside, far_outside));
}

/// `at` is within the tile as it is drawn, after the flips.
std::optional<Texel> tile_texel(const Tile& tile, const Cell& flips, Point at, const Palette* instead) {
    Size box{tile.area.width, tile.area.height};
    if (flips.flip_diagonal) std::swap(box.width, box.height);
    if (!Rect{0, 0, box.width, box.height}.contains(at)) return std::nullopt;
    if (flips.flip_x) at.x = box.width - 1 - at.x;
    if (flips.flip_y) at.y = box.height - 1 - at.y;
    if (flips.flip_diagonal) std::swap(at.x, at.y);
    auto texel = bitmap_texel(*tile.bitmap, {tile.area.x + at.x, tile.area.y + at.y}, instead);
    if (texel) texel->position = at;
    return texel;
}

/// Before column offsets and displacement. On the screen it is the renderer's own ray.
/// That has a rounded step, and would drift further out, where each pixel is projected by itself.
Ray plane_ray_at(const PlaneRegisters& plane, FarPoint pixel) {
    const Linear linear = linear_of(plane, Turn(plane.angle));
    if (FarRect{0, 0, limits::screen_side, limits::screen_side}.contains(pixel)) {
        return plane_ray(plane, linear, pixel.y).from(pixel.x);
    }
    const auto [u, v] = plane_projection(plane, linear).under(pixel);
    return {far_raw(u) - 1 + plane.scroll_x.raw(), far_raw(v) - 1 + plane.scroll_y.raw()};
}

}  // namespace

FarPoint far_position(const PlaneRegisters& plane, FarPoint pixel) {
    const std::int64_t x = pixel.x - wrap(pixel.x, mosaic_side(plane.mosaic_x));
    const std::int64_t line = pixel.y - wrap(pixel.y, mosaic_side(plane.mosaic_y));
    return shifted_position(plane, plane_ray_at(plane, {x, line}), {x, line});
}

FarPoint shifted_position(const PlaneRegisters& plane, Ray ray, FarPoint pixel) {
    const auto [x, line] = pixel;
    if (const ColumnOffsets* columns = plane.columns) {
        ray.v += columns->get(wrap(x, columns->column_width() * columns->count()) / columns->column_width()).raw();
    }
    if (plane.displacement == nullptr) return {ray.column(), ray.row()};
    const DisplacementRow row(plane, line);
    const Displacement::Shift shift = row.shifts[wrap(row.start + x, static_cast<int>(row.shifts.size()))];
    return {ray.column() + shift.x, ray.row() + shift.y};
}

Point within_edges(const Plane& plane, FarPoint position) {
    const Size size = plane.size();
    return {within_edge(position.x, size.width, plane.edge_x), within_edge(position.y, size.height, plane.edge_y)};
}

std::optional<Texel> bitmap_texel(const Bitmap& bitmap, Point position, const Palette* instead) {
    if (!Rect{0, 0, bitmap.size().width, bitmap.size().height}.contains(position)) return std::nullopt;
    Texel texel{.color = transparent, .position = position};
    if (bitmap.indexed()) {
        texel.palette = instead != nullptr ? instead : &bitmap.palette();
        texel.entry = bitmap.indices().at(position.x, position.y);
        texel.color = texel.palette->get(texel.entry);
    } else {
        texel.color = bitmap.colors().at(position.x, position.y);
    }
    return texel.color.a == 0 ? std::nullopt : std::optional(texel);
}

std::optional<Texel> cell_texel(const Plane& plane, Point cell, Point position) {
    const TileMap& map = plane.map();
    const Point stored{plane.edge_x == Edge::wrap ? wrap(cell.x, map.columns()) : cell.x,
                       plane.edge_y == Edge::wrap ? wrap(cell.y, map.rows()) : cell.y};
    const Cell content = map.cell(stored.x, stored.y);
    if (content.empty()) return std::nullopt;
    const int shown = map.tileset().shown(content.tile, map.tileset().clock());
    const Tile& tile = map.tileset().tile(shown);
    if (tile.bitmap == nullptr) return std::nullopt;

    const Size side = map.layout().cell;
    const int left = cell.x * side.width + tile.offset.x;
    const int top =
        (cell.y + 1) * side.height + tile.offset.y - (content.flip_diagonal ? tile.area.width : tile.area.height);
    auto texel = tile_texel(tile, content, {position.x - left, position.y - top},
                            content.palette != nullptr ? content.palette : plane.palette_override);
    if (!texel) return std::nullopt;
    texel->position = position;
    texel->tile = shown;
    texel->cell = stored;
    return texel;
}

std::optional<Texel> sprite_texel(const SpriteShape& shape, FarPoint pixel) {
    if (!shape.box.contains(pixel) || (pixel.y >= shape.mask.first && pixel.y <= shape.mask.last)) return std::nullopt;
    const Ray ray = shape.ray(pixel);
    const Point at{within_edge(ray.column(), 1, Edge::clear), within_edge(ray.row(), 1, Edge::clear)};
    auto texel = tile_texel(*shape.tile, {.flip_x = shape.flip_x, .flip_y = shape.flip_y}, at, shape.palette_override);
    if (texel) texel->tile = shape.tile_number;
    return texel;
}

}  // namespace hblank
