#include "ppu/render/surfaces.hpp"

#include <algorithm>

namespace hblank {
namespace {

TileArt art_of(const Tile& tile) {
    if (tile.bitmap == nullptr) return {};
    return {{*tile.bitmap, tile.area},
            tile.offset,
            tile.bitmap->indexed() ? tile.bitmap->palette().colors().data() : nullptr};
}

}  // namespace

void Surfaces::begin_frame(const Vram& vram) {
    for (auto id = static_cast<int>(palettes_.size()); id < vram.palettes().count(); ++id) {
        palettes_.emplace_back(std::make_unique<PaletteTables>())->colors = vram.palettes()[id].colors().data();
    }
    for (const Tileset& tileset : vram.tilesets()) {
        if (tileset.id() == static_cast<int>(tilesets_.size())) add(tileset);
        TilesetArt& art = tilesets_[tileset.id()];
        art.stepped = false;
        for (Animated& each : art.animated) {
            const int shown = tileset.shown(each.tile, tileset.clock());
            art.tiles[each.tile + 1].stepped = false;
            if (shown == each.shown) continue;
            each.shown = shown;
            art.tiles[each.tile + 1] = art_of(tileset.tile(shown));
            art.stepped = art.tiles[each.tile + 1].stepped = true;
        }
    }
}

void Surfaces::add(const Tileset& tileset) {
    TilesetArt& art = tilesets_.emplace_back();
    art.tiles.emplace_back();
    for (int number = 0; number < tileset.count(); ++number) {
        const Tile& tile = tileset.tile(number);
        art.tiles.push_back(art_of(tile));
        if (tile.animation >= 0) art.animated.push_back({number});
        if (tile.bitmap != nullptr && (art.bitmaps.empty() || art.bitmaps.back() != tile.bitmap->id())) {
            art.bitmaps.push_back(tile.bitmap->id());
        }
    }
    std::ranges::sort(art.bitmaps);
}

bool Surfaces::uses(const Tileset& tileset, const VideoObject& bitmap) const {
    return std::ranges::binary_search(tilesets_[tileset.id()].bitmaps, bitmap.id());
}

}  // namespace hblank
