#pragma once

#include <optional>

#include "hblank/sprite.hpp"

// Looking at tiles and sprites in any state, even one that could not be drawn.
namespace hblank::history {

/// The tile that the sprite shows, or null if its tileset has no such tile.
const Tile* sprite_tile(const Sprite& sprite);

/// Its box on the screen, unless it is hidden or has no tile.
std::optional<Rect> sprite_box(const Sprite& sprite);

/// Fits the tile in a box of an RGBA image, with clear pixels around it. Without a palette it has its own.
void paint_tile(Image& image, Rect box, const Tile& tile, const Palette* palette);

}  // namespace hblank::history
