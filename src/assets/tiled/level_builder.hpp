#pragma once

#include "assets/bitmap_cache.hpp"
#include "assets/document.hpp"

namespace hblank::assets {

/// `name` is what the game calls the file at `path`.
Level load_level(const std::string& path, const std::string& name, BitmapCache& art, const LevelOptions& options,
                 Colors colors);

/// A .tsx or .tsj file on its own. The tiles keep Tiled's ids.
Tileset& load_tiled_tileset(const Document& document, BitmapCache& art, Colors colors);

}  // namespace hblank::assets
