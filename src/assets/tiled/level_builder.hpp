#pragma once

#include "assets/art.hpp"
#include "assets/document.hpp"

namespace hblank::assets {

Level load_level(const std::string& path, Art& art, const LevelOptions& options, Colors colors);

/// A .tsx or .tsj file on its own. The tiles keep Tiled's ids.
Tileset& load_tiled_tileset(const Document& document, Art& art, Colors colors);

}  // namespace hblank::assets
