#pragma once

#include "assets/bitmap_cache.hpp"
#include "assets/document.hpp"

namespace hblank::assets {

/// Whether it is the JSON of Aseprite or TexturePacker.
bool is_sheet(const Document& document);
/// The same for a file, which is an Error if it is JSON that cannot be read.
bool is_sheet_file(const std::string& path);

/// Every frame is a tile of its untrimmed size, upright.
Tileset& load_sheet(const Document& document, BitmapCache& art, Colors colors);

}  // namespace hblank::assets
