#include "ppu/render/map_reader.hpp"

#include <algorithm>
#include <cstring>

#include "ppu/texels.hpp"

namespace hblank {
namespace {

using Eight = std::uint64_t;

Eight load_eight(const std::uint8_t* from) {
    Eight bytes = 0;
    std::memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

/// Compilers make this one instruction.
constexpr Eight reversed(Eight bytes) {
    bytes = (bytes & 0x00FF00FF00FF00FF) << 8 | (bytes >> 8 & 0x00FF00FF00FF00FF);
    bytes = (bytes & 0x0000FFFF0000FFFF) << 16 | (bytes >> 16 & 0x0000FFFF0000FFFF);
    return bytes << 32 | bytes >> 32;
}

void read_span(const MapView& view, std::uint32_t word, Point from, std::uint8_t* out, int count) {
    const Surface& tile = view.art_of(word).surface;
    if ((word & cell_word::flip_diagonal) != 0) {
        const Surface turned = view.surface_of(word);
        const std::uint8_t* first = turned.indices + from.y * turned.pitch + from.x * turned.step;
        for (int i = 0; i < count; ++i) out[i] = first[i * turned.step];
        return;
    }
    // Flips vary from cell to cell, so they are masks here: branches would be mispredicted.
    const int flip_x = (word & cell_word::flip_x) != 0 ? -1 : 0;
    const int flip_y = (word & cell_word::flip_y) != 0 ? -1 : 0;
    const std::uint8_t* row = tile.indices + ((from.y ^ flip_y) + (tile.size.height & flip_y)) * tile.pitch;
    for (int i = 0; i < count; i += sizeof(Eight)) {
        const Eight bytes = load_eight(row + ((from.x + i) ^ flip_x) + ((tile.size.width - 7) & flip_x));
        const Eight shown = bytes ^ ((bytes ^ reversed(bytes)) & static_cast<Eight>(flip_x));
        std::memcpy(out + i, &shown, sizeof shown);
    }
}

/// Calls `put(i, color)` for each pixel of a span of a cell's tile.
template <class Put>
void read_colors(const MapView& view, std::uint32_t word, const Surface& tile, Point from, int count, Put put) {
    const int first = from.y * tile.pitch + from.x * tile.step;
    if (tile.colors != nullptr) {
        for (int i = 0; i < count; ++i) put(i, tile.colors[first + i * tile.step]);
        return;
    }
    const Color* palette = view.palette_of(word);
    for (int i = 0; i < count; ++i) put(i, palette[tile.indices[first + i * tile.step]]);
}

void read_span(const MapView& view, std::uint32_t word, Point from, Color* out, int count) {
    const Surface tile = view.surface_of(word);
    if (tile.colors == nullptr || tile.step != 1) {
        read_colors(view, word, tile, from, count, [out](int i, Color color) { out[i] = color; });
        return;
    }
    const Color* first = tile.colors + from.y * tile.pitch + from.x;
    for (int i = 0; i < count; i += 8) std::memcpy(out + i, first + i, 8 * sizeof(Color));
}

template <class Pixel>
void fill_span(Pixel* out, int count, Pixel value) {
    for (int i = 0; i < count; i += 8) std::fill_n(out + i, 8, value);
}

/// Merges the part of one cell's tile that lies on a run. `corner` is the cell's bottom left, from the run's start.
void merge_tile(const StackReader& reader, std::uint32_t word, Point corner, Color* out, int count) {
    const Surface tile = reader.view.surface_of(word);
    const Point offset = reader.view.art_of(word).offset;
    const Rect box{corner.x + offset.x, corner.y + offset.y - tile.size.height, tile.size.width, tile.size.height};
    const Rect part = intersect(box, {0, 0, count, 1});
    if (part.empty()) return;
    const bool shaded = reader.shade != white;
    read_colors(reader.view, word, tile, {part.x - box.x, -box.y}, part.width, [&](int i, Color color) {
        if (shaded) color = multiply(color, reader.shade);
        Color& merged = out[part.x + i];
        if (color.a == 0) return;
        merged = color.a == 255 || merged.a == 0 ? color : blend(merged, color);
    });
}

}  // namespace

MapView::MapView(const TileMap& shown, const Surfaces& art)
    : map(&shown),
      store(&MapStore::of(shown)),
      surfaces(&art),
      tiles(art.tiles(shown.tileset())),
      column_of(shown.layout().cell.width),
      row_of(shown.layout().cell.height) {}

template <class Pixel>
void CellReader<Pixel>::copy(Pixel* out, int u, int v, int count) const {
    const MapView local = view;  // Byte stores may alias anything but this.
    const Size side = local.map->layout().cell;
    const int column = local.column_of(u);
    const int row = local.row_of(v);
    const std::uint32_t* word = &local.store->words().at(column, row);
    Point from{u - column * side.width, v - row * side.height};
    for (; count > 0; ++word) {
        const int span = std::min(side.width - from.x, count);
        if (local.in_pass(*word)) {
            read_span(local, *word, from, out, span);
        } else {
            fill_span(out, span, clear);
        }
        out += span;
        count -= span;
        from.x = 0;
    }
}

template <class Pixel>
void CellReader<Pixel>::gather(Pixel* out, const std::int32_t* us, const std::int32_t* vs, int count) const {
    const MapView local = view;
    const Size side = local.map->layout().cell;
    const Rows<const std::uint32_t> words = local.store->words();
    for (int i = 0; i < count; ++i) {
        out[i] = clear;
        if (us[i] < 0) continue;
        const Point cell{local.column_of(us[i]), local.row_of(vs[i])};
        const std::uint32_t word = words.at(cell.x, cell.y);
        if (!local.in_pass(word)) continue;
        const int flip_x = (word & cell_word::flip_x) != 0 ? -1 : 0;
        const int flip_y = (word & cell_word::flip_y) != 0 ? -1 : 0;
        const int x = ((us[i] - cell.x * side.width) ^ flip_x) + (side.width & flip_x);
        const int y = ((vs[i] - cell.y * side.height) ^ flip_y) + (side.height & flip_y);
        const Surface& tile = local.art_of(word).surface;
        const int at = (word & cell_word::flip_diagonal) != 0 ? x * tile.pitch + y : y * tile.pitch + x;
        if constexpr (std::is_same_v<Pixel, Color>) {
            out[i] = tile.colors != nullptr ? tile.colors[at] : local.palette_of(word)[tile.indices[at]];
        } else {
            out[i] = tile.indices[at];
        }
    }
}

template struct CellReader<std::uint8_t>;
template struct CellReader<Color>;

void StackReader::copy(Color* out, int u, int v, int count) const {
    const TileMap& map = *view.map;
    const MapStore& store = *view.store;
    const MapTraits& reach = store.traits();
    const Size side = map.layout().cell;
    u -= origin.x;
    v -= origin.y;
    const int first_row = floor_divide(v, side.height) - reach.down;
    const int last_row = first_row + reach.down + reach.up;
    const int first_column = floor_divide(u, side.width) - reach.right;
    const int last_column = floor_divide(u + count - 1, side.width) + reach.left;

    std::fill_n(out, count, transparent);
    for (int j = 0; j <= last_row - first_row; ++j) {
        const int row = nth_row(map.layout().order, first_row, last_row, j);
        const int stored_row = wrap_y ? wrap(row, map.rows()) : row;
        if (stored_row < 0 || stored_row >= map.rows() || store.filled_in_row(stored_row) == 0) continue;
        const std::span<const std::uint32_t> words = store.words().row(stored_row);
        for (int i = 0; i <= last_column - first_column; ++i) {
            const int column = nth_column(map.layout().order, first_column, last_column, i);
            const int stored_column = wrap_x ? wrap(column, map.columns()) : column;
            if (stored_column < 0 || stored_column >= map.columns()) continue;
            const std::uint32_t word = words[stored_column];
            if (view.in_pass(word))
                merge_tile(*this, word, {column * side.width - u, (row + 1) * side.height - v}, out, count);
        }
    }
}

void StackReader::gather(Color* out, const std::int32_t* us, const std::int32_t* vs, int count) const {
    for (int i = 0; i < count; ++i) {
        out[i] = transparent;
        if (us[i] >= 0) copy(out + i, us[i], vs[i], 1);
    }
}

}  // namespace hblank
