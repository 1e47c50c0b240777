#include "ppu/map_store.hpp"

#include "ppu/cell_word.hpp"

namespace hblank {
namespace {

/// Makes `cells` enough to cover so many pixels.
void reach(int& cells, int pixels, int cell_side) {
    if (pixels > cells * cell_side) cells = (pixels - 1) / cell_side + 1;
}

}  // namespace

MapStore::MapStore(const TileMap& map)
    : map_(&map),
      size_{map.columns(), map.rows()},
      words_(static_cast<std::size_t>(map.columns()) * map.rows()),
      filled_in_row_(2 * static_cast<std::size_t>(map.rows())),
      animations_seen_(2 * map.tileset().animations().size()) {}

void MapStore::put(int column, int row, const Cell& cell, std::uint32_t word) {
    std::uint32_t& stored = words_[row * size_.width + column];
    if (stored == word) return;
    const auto count = [&](std::uint32_t counted, int change) {
        if (counted == 0) return;
        filled_in_row_[2 * row + int{(counted & cell_word::priority) != 0}] += change;
        filled_ += change;
    };
    count(stored, -1);
    count(word, 1);
    stored = word;
    if (!cell.empty()) widen_traits(cell);
}

void MapStore::widen_traits(const Cell& cell) {
    traits_.priority |= cell.priority;
    traits_.cell_palettes |= cell.palette != nullptr;
    const Tile& tile = map_->tileset().tiles()[cell.tile];
    if (tile.animation < 0) {
        widen_traits(cell, tile);
        return;
    }
    auto seen = animations_seen_[2 * tile.animation + int{cell.flip_diagonal}];
    if (seen) return;
    seen = true;
    for (const AnimationStep& step : map_->tileset().animations()[tile.animation].steps) {
        widen_traits(cell, map_->tileset().tiles()[step.tile]);
    }
}

void MapStore::widen_traits(const Cell& cell, const Tile& tile) {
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
    const Size side = map_->layout().cell;
    if (box == side && tile.offset == Point{}) return;
    traits_.irregular = true;
    reach(traits_.left, -tile.offset.x, side.width);
    reach(traits_.right, tile.offset.x + box.width - side.width, side.width);
    reach(traits_.up, box.height - side.height - tile.offset.y, side.height);
    reach(traits_.down, tile.offset.y, side.height);
}

}  // namespace hblank
