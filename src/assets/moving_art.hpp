#pragma once

#include <optional>
#include <string>

#include "assets/bitmap_cache.hpp"
#include "assets/pictures/film.hpp"

// Puts art that moves or has layers in video memory. A plane plays it as a map of one animated tile.
namespace hblank::assets {

/// Nothing if the file is a plain picture.
std::optional<Film> load_film(const std::string& path, const FilmOptions& options = {});

/// A tile for each frame, and an animation for each tag. The film has one layer.
Tileset& add_film_tileset(Film film, const std::string& name, Colors colors, BitmapCache& art);

/// Every frame in turn, round and round. The film has one layer.
Source& add_film_source(Film film, const std::string& name, Colors colors, BitmapCache& art);

Artwork add_film_planes(Film film, const std::string& name, const ArtworkOptions& options, BitmapCache& art);

/// Plays a tileset's animation, each tile with its top left corner at the plane's.
Source& add_sheet_source(Tileset& sheet, const ArtworkOptions& options = {});

Artwork add_sheet_plane(Tileset& sheet, const std::string& name, const ArtworkOptions& options);

}  // namespace hblank::assets
