#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hblank/object_layer.hpp"
#include "hblank/plane.hpp"
#include "hblank/properties.hpp"
#include "hblank/sprite.hpp"
#include "hblank/terrain.hpp"

namespace hblank {

namespace assets {
class LevelBuilder;
class LevelLook;
}  // namespace assets

struct LevelOptions {
    Edge edge = Edge::clear;  ///< See Level::set_edge().
    bool parallax = true;     ///< If not, every layer lies where it was painted.
    /// Every layer or group of these names starts hidden. An unknown name is an Error that lists the names.
    std::vector<std::string> hidden = {};
    /// The .tiled-project with the defaults of classes, from the map's folder. By default, the nearest at or above it.
    std::string project = {};
    Colors colors = Colors::as_saved;  ///< With `indexed`, RGBA art gets palettes too.
};

enum class ObjectShape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, text, tile };

/// An object of an object layer, with what it inherits from its template and its tile.
struct MapObject {
    int id = 0;
    std::string name;
    std::string type;  ///< Its class.
    ObjectShape shape = ObjectShape::rectangle;
    double x = 0;  ///< As Tiled shows them: a tile object is placed by its bottom left corner, unless its
    double y = 0;  ///< tileset says otherwise.
    double width = 0;
    double height = 0;
    double rotation = 0;  ///< Degrees, clockwise about (x, y).
    bool visible = true;
    std::vector<Position> points;  ///< Of a polygon or polyline, from (x, y).
    std::string text;
    Properties properties;
    Sprite* sprite = nullptr;  ///< What draws a tile object. Level::scroll_to() puts it at (x, y).
    Position alignment = {};   ///< The point of a tile object that is at (x, y), from 0 to 1 across and down.

    /// The upright box round it on the map, however it is placed or turned. A point's is one pixel.
    MapBox box() const;
};

/// A tile, image or object layer. Its offset and parallax include those of its groups.
struct MapLayer {
    std::string name;
    std::string type;        ///< Its class.
    Plane* plane = nullptr;  ///< Null for an object layer, a group, or an image layer with no image.
    Position offset;         ///< Where the plane's top left corner, or the objects' origin, is on the map.
    Position parallax{1, 1};
    std::vector<MapObject> objects;
    Properties properties;
    std::vector<std::string> path;  ///< The names of its groups, then its own.
    bool repeats_x = false;         ///< Only an image layer can.
    bool repeats_y = false;
    ObjectLayer* sprites = nullptr;  ///< Its tile objects as one picture, for effects. Null if it has none.
};

/// What a tileset says about one of its tiles.
struct TileInfo {
    int tile = 0;
    std::string type;  ///< Its class.
    Properties properties;
    std::vector<MapObject> shapes;  ///< From Tiled's collision editor.
};

/// A Tiled map at work: a plane for each tile or image layer, and a sprite for each tile object.
/// A copy refers to the same planes and sprites.
class Level {
public:
    std::string name;              ///< The file's stem, or as in "cave#2" if an earlier level has that.
    std::vector<MapLayer> layers;  ///< From the back. A group comes before its members.
    Properties properties;
    /// The map's own colour, if it has one. Loading leaves the backdrop alone.
    std::optional<Color> background;

    /// The map's cells, in pixels. Only an infinite map starts anywhere but at (0, 0).
    Rect bounds() const { return bounds_; }
    Size size() const { return {bounds_.width, bounds_.height}; }
    Size cell_size() const { return cell_; }
    /// All the tiles of the map: Tiled's tile with the global id n is number n - 1.
    const Tileset& tileset() const { return *tileset_; }
    Tileset& tileset() { return *tileset_; }

    // An unknown name is an Error that lists the names. So is one that several share: tell those apart as
    // "group/layer" or "layer/object", with "/" in front for what is in no group.
    const Plane& plane(std::string_view wanted) const;
    Plane& plane(std::string_view wanted) { return const_cast<Plane&>(std::as_const(*this).plane(wanted)); }
    MapLayer& layer(std::string_view wanted);
    /// For effects. An Error unless the layer has tile objects.
    ObjectLayer& object_layer(std::string_view wanted);
    MapObject& object(std::string_view wanted);
    /// By Tiled's id, which is what a property of the type "object" holds.
    MapObject& object(int id);

    /// The objects with this class or this name, from every layer.
    std::vector<MapObject*> objects(std::string_view wanted);
    /// For a Cell's tile. It is blank for a tile about which the tileset says nothing.
    const TileInfo& tile_info(int tile) const;

    /// A tile layer as walls and floors. Keep it: it follows changes to the cells.
    Terrain terrain(std::string_view wanted, const TerrainOptions& options = {});

    // These two write to every plane and tile object. In HBLANK they hold for the rest of the frame.

    /// Showing it again shows only what was visible before.
    void set_visible(bool visible);
    /// Multiplies the tints that they have by themselves. White takes it off.
    void set_tint(Color tint);
    /// Its planes and object layers, from the back: what an effect must be bound to, to bend all of it.
    std::vector<VideoObject*> targets();

    /// What lies beyond the tile layers, and beyond an image layer on each axis on which it covers the map.
    /// An image that repeats always wraps.
    void set_edge(Edge edge);

    /// Shows this place of the map at the screen's top left, or at `on_screen`, by writing the scroll of every plane
    /// and the position of every sprite. In HBLANK it holds for the rest of the frame, like any such write.
    void scroll_to(double x, double y, Point on_screen = {});

private:
    friend class assets::LevelBuilder;

    Rect bounds_;
    Size cell_;
    Position parallax_origin_;
    Tileset* tileset_ = nullptr;
    std::vector<TileInfo> tile_infos_;  ///< In order of tile.
    std::shared_ptr<assets::LevelLook> look_;
};

}  // namespace hblank
