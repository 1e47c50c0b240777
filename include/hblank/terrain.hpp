#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hblank/tile_map.hpp"

namespace hblank {

/// A place on a map, in pixels.
struct Position {
    double x = 0;
    double y = 0;
};

/// A rectangle on a map, in pixels, from its top left corner. Things that only share an edge do not overlap.
struct MapBox {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    bool overlaps(const MapBox& other) const {
        return x < other.x + other.width && other.x < x + width && y < other.y + other.height && other.y < y + height;
    }
};

/// Which tiles stop a box, by their classes in Tiled.
struct TerrainOptions {
    std::vector<std::string> solid = {};      ///< By default, every tile that is in neither list below.
    std::vector<std::string> platforms = {};  ///< These stop only a box that comes down onto them.
    std::vector<std::string> passable = {};
};

/// What a box met as it moved.
struct Blocked {
    bool left = false;
    bool right = false;
    bool ceiling = false;
    bool floor = false;  ///< It stands on something, and was not going up.
};

/// A cell that is not empty.
struct TerrainCell {
    int column = 0;  ///< In Terrain::map().
    int row = 0;
    int tile = 0;
    std::string type;  ///< The tile's class.
};

/// A tile layer as walls and floors. It goes by whole cells, as the map holds them now, and takes no notice of
/// registers: the layer may be scrolled, bent or hidden. There is nothing beyond the map.
/// A box needs a size above 0, and every number must be finite.
class Terrain {
public:
    /// Every tile is solid and has no class. `origin` is where the map's top left corner is. See Level::terrain().
    explicit Terrain(TileMap& cells, Position origin = {}) : map_(&cells), origin_(origin) {}

    /// Moves the box until it meets something, and lets it slide along that. It passes through nothing at any speed,
    /// but it can leave cells that it already overlaps.
    Blocked move(MapBox& box, double dx, double dy) const;

    /// Whether the box overlaps a solid tile,
    bool overlaps(const MapBox& box) const;
    /// or one of this class, solid or not.
    bool overlaps(const MapBox& box, std::string_view type) const;
    /// All that it overlaps, row by row.
    std::vector<TerrainCell> cells(const MapBox& box) const;

    TileMap& map() const { return *map_; }

private:
    friend class Level;

    enum class Footing : std::uint8_t { passable, platform, solid };
    struct Kind {
        int tile = 0;
        std::string type = {};
        Footing footing = Footing::solid;
    };

    const Kind& kind_of(int tile) const;
    bool stops(Rect area, Footing least) const;
    bool slide(MapBox& box, bool vertical, double to) const;

    TileMap* map_;
    Position origin_;
    std::vector<Kind> kinds_;  ///< Of the tiles that have a class, in order.
    Kind plain_;               ///< Of the rest.
};

}  // namespace hblank
