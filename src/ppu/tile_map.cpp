#include "hblank/tile_map.hpp"

#include <algorithm>

#include "base/arithmetic.hpp"
#include "hblank/error.hpp"
#include "hblank/vram.hpp"
#include "ppu/cell_word.hpp"
#include "ppu/map_store.hpp"

namespace hblank {
namespace {

MapLayout completed(MapLayout layout, const Tileset& tileset) {
    if (layout.cell == Size{}) layout.cell = {tileset.tile(0).area.width, tileset.tile(0).area.height};
    const std::int64_t columns = layout.columns;
    const std::int64_t rows = layout.rows;
    const auto [width, height] = layout.cell;
    if (std::min({layout.columns, layout.rows, width, height}) < 1 || columns * rows > limits::map_cells ||
        std::max(columns * width, rows * height) > limits::map_side_pixels) {
        throw Error("a map cannot be " + to_text({layout.columns, layout.rows}) + " cells of " + to_text(layout.cell) +
                    "; the limits are " + std::to_string(limits::map_cells) + " cells and " +
                    std::to_string(limits::map_side_pixels) + " pixels a side");
    }
    return layout;
}

Size pixel_size(const MapLayout& layout) {
    return {layout.columns * layout.cell.width, layout.rows * layout.cell.height};
}

}  // namespace

TileMap::TileMap(const Slot& slot, Tileset& tileset, const MapLayout& layout, std::span<const int> tiles)
    : Source(slot, pixel_size(completed(layout, tileset))),
      tileset_(&tileset),
      layout_(completed(layout, tileset)),
      store_(std::make_unique<MapStore>(*this)) {
    if (&tileset.vram() != &vram()) fail("its tileset belongs to another PPU");
    if (!tiles.empty() && std::ssize(tiles) != std::int64_t{columns()} * rows()) {
        fail(std::to_string(tiles.size()) + " tiles were given for " + to_text({columns(), rows()}) + " cells");
    }
    for (int at = 0; at < static_cast<int>(tiles.size()); ++at) {
        const Cell given{.tile = tiles[at]};
        store_->put(at % columns(), at / columns(), given, pack(given));
    }
}

TileMap::~TileMap() = default;

Cell TileMap::cell(int column, int row) const {
    return Rect{0, 0, columns(), rows()}.contains({column, row}) ? unpack(store_->words().at(column, row)) : Cell{};
}

void TileMap::set(int column, int row, const Cell& cell) {
    check_range("column", column, columns());
    check_range("row", row, rows());
    const std::uint32_t word = pack(cell);
    announce(row * columns() + column, store_->words().at(column, row), word);
    store_->put(column, row, cell, word);
}

void TileMap::fill(const Cell& cell) {
    for (int row = 0; row < rows(); ++row) {
        for (int column = 0; column < columns(); ++column) set(column, row, cell);
    }
}

std::uint32_t TileMap::pack(const Cell& cell) const {
    if (cell.empty()) return 0;
    check_range("tile", cell.tile, tileset_->count());
    auto word = static_cast<std::uint32_t>(cell.tile + 1);
    if (cell.palette != nullptr) {
        if (&cell.palette->vram() != &vram()) fail("a cell's palette belongs to another PPU");
        check_range("cell palette", cell.palette->id(), limits::cell_palettes);
        word |= static_cast<std::uint32_t>(cell.palette->id() + 1) << cell_word::palette_shift;
    }
    return word | (cell.flip_x ? cell_word::flip_x : 0) | (cell.flip_y ? cell_word::flip_y : 0) |
           (cell.flip_diagonal ? cell_word::flip_diagonal : 0) | (cell.priority ? cell_word::priority : 0);
}

Cell TileMap::unpack(std::uint32_t word) const {
    // A cell names a palette as a register does: the palette is no part of the map, so the map's const does not cover
    // it.
    Bank<Palette>& palettes = tileset_->vram().palettes();
    const int palette = cell_word::palette(word);
    if (palette >= 0) check_range("palette", palette, palettes.count());
    if (cell_word::tile(word) >= 0) check_range("tile", cell_word::tile(word), tileset_->count());
    return {.tile = cell_word::tile(word),
            .flip_x = (word & cell_word::flip_x) != 0,
            .flip_y = (word & cell_word::flip_y) != 0,
            .flip_diagonal = (word & cell_word::flip_diagonal) != 0,
            .priority = (word & cell_word::priority) != 0,
            .palette = palette < 0 ? nullptr : &palettes[palette]};
}

}  // namespace hblank
