#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hblank/bitmap.hpp"

namespace hblank {

struct AnimationStep {
    int tile = 0;
    int milliseconds = 100;
};

struct Animation {
    std::string name;
    std::vector<AnimationStep> steps;
    bool loops = true;  ///< If not, it holds its last step.

    /// The tile shown so many frames after the start.
    int tile_at(std::int64_t frames) const;
    std::int64_t milliseconds() const;
};

/// A rectangle of a bitmap. In a map it stands on its cell's bottom left corner, moved by `offset`.
struct Tile {
    Bitmap* bitmap = nullptr;  ///< Null for a gap in the numbering, which draws nothing.
    Rect area;
    Point offset = {};
    int animation = -1;  ///< An animation of the tileset that plays wherever this tile is shown.
};

/// How to cut a bitmap into tiles, which are numbered row by row.
struct Grid {
    Size tile;
    int margin = 0;
    int spacing = 0;
};

std::vector<Tile> cut_tiles(Bitmap& bitmap, const Grid& grid);

/// Numbered pictures of any sizes: the tiles of maps, or the frames of sprites.
/// To change a tile's pixels, write to its bitmap.
class Tileset : public VideoObject {
public:
    Tileset(const Slot& slot, std::vector<Tile> tiles, std::vector<Animation> animations);

    int count() const { return static_cast<int>(tiles_.size()); }
    const Tile& tile(int number) const;
    const std::vector<Tile>& tiles() const { return tiles_; }
    /// What stands for the tile in that frame: itself, unless it is animated.
    int shown(int number, int frame) const;

    const std::vector<Animation>& animations() const { return animations_; }
    /// The animation's number, or an Error that lists the names.
    int find_animation(std::string_view animation_name) const;

    /// That of the first indexed tile. An Error if all are RGBA.
    const Palette& palette() const;
    Palette& palette() { return const_cast<Palette&>(std::as_const(*this).palette()); }

private:
    std::vector<Tile> tiles_;
    std::vector<Animation> animations_;
};

/// An animation in which each tile shows for the same time.
struct Sequence {
    std::string name;
    std::vector<int> tiles;
    int milliseconds = 100;
    bool loops = true;
    bool in_maps = false;  ///< It also plays wherever its first tile is shown, as in a map's cell.
};

/// Adds a tileset with the same tiles and bitmaps, and these animations besides. One replaces any of its name:
/// `Tileset& hero = animate(load_tileset("hero.png", {16, 16}), {{"stand", {0}}, {"run", {1, 2, 3}, 80}});`
[[nodiscard]] Tileset& animate(Tileset& art, const std::vector<Sequence>& sequences);

}  // namespace hblank
