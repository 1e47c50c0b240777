#pragma once

#include "assets/bitmap_cache.hpp"
#include "assets/document.hpp"

namespace hblank::assets {

/// Whether it is the JSON of Aseprite or TexturePacker.
bool is_sheet(const Document& document);

/// Every frame is a tile of its untrimmed size, upright.
Tileset& load_sheet(const Document& document, BitmapCache& art, Colors colors);

}  // namespace hblank::assets
