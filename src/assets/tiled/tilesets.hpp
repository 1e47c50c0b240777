#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "assets/bitmap_cache.hpp"
#include "assets/tiled/property_reader.hpp"
#include "assets/tiled/tmx.hpp"

namespace hblank::assets {

/// How the tiles of one of Tiled's tilesets are drawn.
struct TileStyle {
    Position alignment{0, 1};   ///< The point of a tile object's box that is at its position, from 0 to 1.
    bool fills_cell = false;    ///< In a layer, a tile is scaled to its cell.
    bool keeps_aspect = false;  ///< A scaled tile is centred, not stretched.
};

/// Gathers all the tilesets of a map into one, numbered by global id less one.
/// As in Tiled, a marker stands in for each tile whose file is missing.
class Tilesets {
public:
    struct Info {
        TileInfo whole;
        PropertySet own;  ///< What an object inherits: the properties without the defaults of the tile's class.
    };

    /// `cell` is the size of the map's cells. A tileset on its own has none.
    Tilesets(BitmapCache& art, References& references, PropertyReader& properties, Colors colors, Size cell = {})
        : art_(&art), references_(&references), properties_(&properties), colors_(colors), cell_(cell) {}

    void add_tilesets_of(const Node& map);
    /// The number of the first tile of the tileset that the element holds or names. One that the map lacks is added
    /// after the others.
    int include(const Node& tileset);

    /// Null unless the tile can be drawn.
    const Tile* find(int number) const {
        return number < std::ssize(tiles_) && tiles_[number].bitmap != nullptr ? &tiles_[number] : nullptr;
    }
    /// The tile or its marker. An Error if no tileset can have that number; `detail` then goes before the cause.
    const Tile& use(int number, const Node& user, const std::string& detail = {});
    /// The element that names the tile's file, if that is missing. Otherwise null.
    const Node* missing(int number) const;
    const TileStyle& style(int number) const { return std::prev(styles_.upper_bound(number))->second; }
    /// Null if the tileset says nothing of it.
    const Info* info(int number) const;
    /// In order of tile.
    std::vector<TileInfo> infos() const;
    /// An Error for the first missing file, if there is one.
    void require_all() const;

    /// Adds the one tileset to video memory, with its tiles as cells show them. Nothing can be included afterwards.
    Tileset& finish(const Node& root);
    /// The same tiles as objects show them: another tileset, if finish() scaled any to their cells.
    Tileset& for_objects(const Node& root);

private:
    /// The numbers that one tileset may take.
    struct Range {
        int first = 0;
        int count = 0;
    };
    struct Missing {
        int count = 0;
        Node reference;
    };

    void add(const Node& element, Range range);
    void add_sheet(const Node& tileset, Range range, Point offset);
    void add_picture(const Node& node, int number, Point offset);
    void add_animation(const Node& node, int number, Range range);
    void add_info(const Node& node, int number);
    void place(const Node& node, int number, const Tile& tile);
    bool note_if_missing(const Node& reference, Range range);
    void place_marker(const Node& node, int number);
    Tileset& add_to_vram(const Node& root, bool fill_cells);
    void scale_frames(std::vector<Tile>& tiles, std::vector<Animation>& animations) const;

    BitmapCache* art_;
    References* references_;
    PropertyReader* properties_;
    Colors colors_;
    Size cell_;
    Bitmap* marker_ = nullptr;
    Tileset* for_objects_ = nullptr;
    std::vector<Tile> tiles_;
    std::vector<Animation> animations_;
    int end_ = 0;  ///< Past every number that is taken, by a tile or by a missing file.
    std::map<int, TileStyle> styles_{{0, {}}};
    std::map<int, Info> infos_;
    std::map<int, Missing> missing_;
    std::map<const Document*, int> first_of_file_;
};

/// Whether the element's "source" names a file that is not there.
bool is_missing(const Node& reference, FileLog& files);
/// The message for such an element.
std::string missing_message(const Node& reference);

/// The bitmap of an <image>, from its file or its embedded data.
Bitmap& load_tmx_image(const Node& image, BitmapCache& art, Colors colors);

}  // namespace hblank::assets
