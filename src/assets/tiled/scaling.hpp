#pragma once

#include "assets/bitmap_cache.hpp"

namespace hblank::assets {

/// The tile as Tiled draws it at a size, by nearest pixel. One that keeps its aspect is centred.
Tile scaled_tile(const Tile& tile, Size size, bool keeps_aspect, BitmapCache& art);

}  // namespace hblank::assets
