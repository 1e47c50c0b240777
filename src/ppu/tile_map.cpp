#include "hblank/tile_map.hpp"

#include <algorithm>

#include "base/arithmetic.hpp"
#include "hblank/error.hpp"
#include "hblank/vram.hpp"
#include "ppu/cell_word.hpp"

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

void reach(int& cells, int pixels, int cell_side) {
    if (pixels > cells * cell_side) cells = (pixels + cell_side - 1) / cell_side;
}

}  // namespace

TileMap::TileMap(const Slot& slot, Tileset& tileset, const MapLayout& layout, std::span<const int> tiles)
    : Source(slot, pixel_size(completed(layout, tileset))),
      tileset_(&tileset),
      layout_(completed(layout, tileset)),
      words_(static_cast<std::size_t>(layout.columns) * layout.rows),
      filled_in_row_(layout.rows),
      animations_seen_(2 * tileset.animations().size()) {
    if (&tileset.vram() != &vram()) fail("its tileset belongs to another PPU");
    if (!tiles.empty() && tiles.size() != words_.size()) {
        fail(std::to_string(tiles.size()) + " tiles were given for " + to_text({columns(), rows()}) + " cells");
    }
    for (int at = 0; at < static_cast<int>(tiles.size()); ++at) {
        const Cell given{.tile = tiles[at]};
        store(at % columns(), at / columns(), given, pack(given));
    }
}

Cell TileMap::cell(int column, int row) const {
    return Rect{0, 0, columns(), rows()}.contains({column, row}) ? unpack(words().at(column, row)) : Cell{};
}

void TileMap::set(int column, int row, const Cell& cell) {
    check_range("column", column, columns());
    check_range("row", row, rows());
    const std::uint32_t word = pack(cell);
    announce(row * columns() + column, words().at(column, row), word);
    store(column, row, cell, word);
}

void TileMap::fill(const Cell& cell) {
    for (int row = 0; row < rows(); ++row) {
        for (int column = 0; column < columns(); ++column) set(column, row, cell);
    }
}

void TileMap::store(int column, int row, const Cell& cell, std::uint32_t word) {
    std::uint32_t& stored = words_[row * columns() + column];
    if (stored == word) return;
    const int gained = int{word != 0} - int{stored != 0};
    filled_in_row_[row] += gained;
    filled_ += gained;
    stored = word;
    if (!cell.empty()) widen_traits(cell);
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
    const int palette = cell_word::palette(word);
    if (palette >= 0) check_range("palette", palette, vram().palettes().count());
    return {.tile = cell_word::tile(word),
            .flip_x = (word & cell_word::flip_x) != 0,
            .flip_y = (word & cell_word::flip_y) != 0,
            .flip_diagonal = (word & cell_word::flip_diagonal) != 0,
            .priority = (word & cell_word::priority) != 0,
            .palette = palette < 0 ? nullptr : const_cast<Palette*>(&vram().palettes()[palette])};
}

void TileMap::widen_traits(const Cell& cell) {
    traits_.priority |= cell.priority;
    traits_.cell_palettes |= cell.palette != nullptr;
    const Tile& tile = tileset_->tiles()[cell.tile];
    if (tile.animation < 0) {
        widen_traits(cell, tile);
        return;
    }
    auto seen = animations_seen_[2 * tile.animation + int{cell.flip_diagonal}];
    if (seen) return;
    seen = true;
    for (const AnimationStep& step : tileset_->animations()[tile.animation].steps) {
        widen_traits(cell, tileset_->tiles()[step.tile]);
    }
}

void TileMap::widen_traits(const Cell& cell, const Tile& tile) {
    if (tile.bitmap == nullptr) {
        traits_.irregular = true;
        return;
    }
    if (tile.bitmap->indexed()) {
        const Palette* palette = &tile.bitmap->palette();
        if (traits_.palette == nullptr) traits_.palette = palette;
        traits_.many_palettes |= palette != traits_.palette;
    } else {
        traits_.rgba = true;
    }
    const Size box =
        cell.flip_diagonal ? Size{tile.area.height, tile.area.width} : Size{tile.area.width, tile.area.height};
    const Size side = layout_.cell;
    if (box == side && tile.offset == Point{}) return;
    traits_.irregular = true;
    reach(traits_.left, -tile.offset.x, side.width);
    reach(traits_.right, tile.offset.x + box.width - side.width, side.width);
    reach(traits_.up, box.height - side.height - tile.offset.y, side.height);
    reach(traits_.down, tile.offset.y, side.height);
}

}  // namespace hblank
