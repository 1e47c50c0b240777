#include "assets/tiled/level_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "assets/level_look.hpp"
#include "assets/pictures/decoders.hpp"
#include "assets/tiled/cells.hpp"
#include "assets/tiled/layers.hpp"
#include "assets/tiled/object_reader.hpp"
#include "base/words.hpp"

namespace hblank::assets {
namespace {

/// A group's mode does nothing, as in Tiled.
Blend blend_of(const Layer& layer) {
    constexpr std::array modes{Blend::normal,     Blend::add,        Blend::multiply,   Blend::screen,
                               Blend::overlay,    Blend::darken,     Blend::lighten,    Blend::color_dodge,
                               Blend::color_burn, Blend::hard_light, Blend::soft_light, Blend::difference,
                               Blend::exclusion};
    static const std::vector<std::string> names{"normal",     "add",        "multiply",    "screen",     "overlay",
                                                "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                                "soft-light", "difference", "exclusion"};
    const std::string mode = lower_case(trimmed(layer.node.text("mode")));
    if (!layer.visible && std::ranges::count(names, mode) == 0) return Blend::normal;
    return modes.at(layer.node.choice("mode", names));
}

/// The file's stem, or "stem#2" for the second level with that stem.
std::string level_name(const Vram& vram, const std::string& path) {
    std::set<std::string> taken;
    for (const Tileset& tileset : vram.tilesets()) taken.insert(tileset.level);
    std::string name = stem_of(path);
    for (int count = 2; taken.contains(name); ++count) name = fmt::format("{}#{}", stem_of(path), count);
    return name;
}

/// `origin` is where the cells start, in the same numbers as `area`.
void fill(TileMap& cells, Point origin, const Rect& area, std::span<const std::uint32_t> gids) {
    auto gid = gids.begin();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x, ++gid) {
            if (*gid != 0) cells.set(x - origin.x, y - origin.y, cell_of(*gid));
        }
    }
}

}  // namespace

/// Turns a map's layers into planes and sprites.
class LevelBuilder {
public:
    LevelBuilder(const Document& document, const std::string& name, BitmapCache& art, const LevelOptions& options,
                 Colors colors)
        : art_(art),
          options_(options),
          colors_(colors),
          name_(level_name(art.vram(), name)),
          map_(document),
          references_(art.files),
          properties_(document.path(), name, Project(document.path(), options.project, art.files)),
          tilesets_(art, references_, properties_, colors, map_.cell) {
        for (const std::string& hidden : options.hidden) map_.hide(hidden, name_);
    }

    Level build() {
        tilesets_.add_tilesets_of(map_.root);
        // Templates can bring tilesets, and missing tiles need markers, so all is read before the one tileset is made.
        ObjectReader reader(tilesets_, references_, properties_);
        std::vector<Contents> contents(map_.layers.size());
        for (std::size_t i = 0; i < contents.size(); ++i) {
            if (map_.layers[i].node.tag() == "layer") read_cells(map_.layers[i], contents[i]);
        }
        for (std::size_t i = 0; i < contents.size(); ++i) contents[i].objects = reader.read_layer(map_.layers[i].node);
        tileset_ = &tilesets_.finish(map_.root);
        tileset_->level = name_;

        Level level;
        for (std::size_t i = 0; i < contents.size(); ++i) {
            level.layers.push_back(add_layer(map_.layers[i], std::move(contents[i])));
        }
        if (!uses_tiles_) tilesets_.require_all();
        level.name = name_;
        level.properties = properties_.read(map_.root, "map");
        level.background = map_.root.color("backgroundcolor");
        level.bounds_ = map_.pixels();
        level.cell_ = map_.cell;
        level.parallax_origin_ = {map_.root.number("parallaxoriginx", 0), map_.root.number("parallaxoriginy", 0)};
        level.tileset_ = tileset_;
        level.tile_infos_ = tilesets_.infos();
        level.look_ = std::make_shared<LevelLook>(level.layers);
        level.set_edge(options_.edge);
        level.scroll_to(level.bounds_.x, level.bounds_.y);
        return level;
    }

private:
    struct Contents {
        std::vector<Block> blocks;
        std::vector<std::vector<std::uint32_t>> gids;  ///< Of each block.
        const Node* missing = nullptr;                 ///< What names the first missing file that the cells need.
        std::vector<PlacedObject> objects;
    };

    MapLayer add_layer(const Layer& layer, Contents contents) {
        const Node& node = layer.node;
        MapLayer made;
        made.name = node.text("name");
        made.path = layer.path;
        made.type = read_class(node);
        made.offset = layer.offset;
        if (options_.parallax) made.parallax = layer.parallax;
        made.properties = properties_.read(node, "layer");
        if (node.tag() == "layer") add_tile_layer(layer, contents, made);
        if (node.tag() == "imagelayer") add_image_layer(layer, made);
        if (node.tag() == "objectgroup") add_object_layer(layer, contents.objects, made);
        for (PlacedObject& placed : contents.objects) made.objects.push_back(std::move(placed.object));
        return made;
    }

    /// A missing file is an Error now if it would show, and otherwise as soon as it does.
    void note_missing(VideoObject& object, const Node* reference, bool visible) {
        if (reference == nullptr) return;
        std::string& message = missing_messages_[reference->element().internal_object()];
        if (message.empty()) message = missing_message(*reference);
        if (visible) throw Error(message);
        object.lacks = message;
    }

    Plane& add_plane(const Layer& layer, Source& source) {
        Plane& plane =
            layer.node.attempt([&]() -> Plane& { return art_.vram().add_plane(source, layer.node.text("name")); });
        plane.level = name_;
        plane.layer_path = layer.path;
        plane.visible = layer.visible;
        plane.opacity = layer.opacity;
        plane.tint = layer.tint;
        plane.blend = blend_of(layer);
        return plane;
    }

    void read_cells(const Layer& layer, Contents& contents) {
        contents.blocks = blocks_of(layer.node);
        for (const Block& block : contents.blocks) {
            const std::vector<std::uint32_t>& gids = contents.gids.emplace_back(read_gids(layer.node, block));
            for (int i = 0; i < std::ssize(gids); ++i) {
                const Cell cell = cell_of(gids[i]);
                if (cell.empty() || (i > 0 && gids[i] == gids[i - 1])) continue;
                if (tilesets_.find(cell.tile) == nullptr) {
                    tilesets_.use(cell.tile, block.node,
                                  fmt::format("column {}, row {}: ", block.area.x + i % block.area.width,
                                              block.area.y + i / block.area.width));
                }
                if (contents.missing == nullptr) contents.missing = tilesets_.missing(cell.tile);
                uses_tiles_ = true;
            }
        }
    }

    void add_tile_layer(const Layer& layer, const Contents& contents, MapLayer& made) {
        const Node& node = layer.node;
        const Rect area = map_.infinite ? map_.cells : contents.blocks.front().area;
        TileMap& cells = node.attempt([&]() -> TileMap& {
            return art_.vram().add_map(*tileset_, {area.width, area.height, map_.cell, map_.order});
        });
        cells.name = made.name;
        cells.level = name_;
        note_missing(cells, contents.missing, layer.visible);
        for (std::size_t i = 0; i < contents.blocks.size(); ++i) {
            fill(cells, {area.x, area.y}, contents.blocks[i].area, contents.gids[i]);
        }
        made.plane = &add_plane(layer, cells);
        made.offset.x += (area.x + node.number("x", 0)) * map_.cell.width;
        made.offset.y += (area.y + node.number("y", 0)) * map_.cell.height;
    }

    void add_image_layer(const Layer& layer, MapLayer& made) {
        const Node image = layer.node.child("image");
        if (image.text("source").empty() && !image.child("data")) return;
        const bool gone = is_missing(image, art_.files);
        Bitmap& bitmap = gone ? art_.add(blank_image({1, 1}, false), "missing") : load_tmx_image(image, art_, colors_);
        if (gone) note_missing(bitmap, &image, layer.visible);
        made.plane = &add_plane(layer, bitmap);
        made.repeats_x = layer.node.flag("repeatx", false);
        made.repeats_y = layer.node.flag("repeaty", false);
    }

    void add_object_layer(const Layer& layer, std::vector<PlacedObject>& objects, MapLayer& made) {
        Vram& vram = art_.vram();
        const int first = vram.sprites().count();
        add_sprites(layer, objects);
        if (vram.sprites().count() == first) return;
        made.sprites = &vram.add_object_layer({first, vram.sprites().count() - first},
                                              {map_.pixels().width, map_.pixels().height});
        made.sprites->name = made.name;
        made.sprites->level = name_;
        made.sprites->layer_path = layer.path;
    }

    void add_sprites(const Layer& layer, std::vector<PlacedObject>& objects) {
        std::vector<PlacedObject*> drawn;
        for (PlacedObject& placed : objects) {
            if (!placed.cell.empty()) drawn.push_back(&placed);
        }
        if (layer.node.choice("draworder", {"topdown", "index"}) == 0) {
            std::ranges::sort(drawn, {},
                              [](const PlacedObject* placed) { return std::pair(placed->object.y, placed); });
        }
        Vram& vram = art_.vram();
        for (PlacedObject* placed : drawn) {
            Tileset& tileset = tilesets_.for_objects(map_.root);
            Sprite& sprite =
                placed->node.attempt([&]() -> Sprite& { return vram.add_sprite(tileset, placed->cell.tile); });
            sprite.name = placed->object.name;
            sprite.level = name_;
            sprite.layer_path = layer.path;
            sprite.depth = vram.planes().count() - 1;
            sprite.visible = layer.visible && placed->object.visible;
            sprite.opacity = layer.opacity * placed->opacity;
            sprite.tint = layer.tint;
            sprite.blend = blend_of(layer);
            note_missing(sprite, tilesets_.missing(placed->cell.tile), sprite.visible);
            shape_sprite(sprite, *placed, tilesets_);
            placed->object.sprite = &sprite;
            placed->object.alignment = tilesets_.style(placed->cell.tile).alignment;
            uses_tiles_ = true;
        }
    }

    BitmapCache& art_;
    const LevelOptions& options_;
    Colors colors_;
    std::string name_;
    MapOutline map_;
    References references_;
    PropertyReader properties_;
    Tilesets tilesets_;
    Tileset* tileset_ = nullptr;
    bool uses_tiles_ = false;
    std::map<const pugi::xml_node_struct*, std::string> missing_messages_;  ///< Finding a line's number is slow.
};

Level load_level(const std::string& path, const std::string& name, BitmapCache& art, const LevelOptions& options,
                 Colors colors) {
    const Document document(path);
    return LevelBuilder(document, name, art, options, colors).build();
}

Tileset& load_tiled_tileset(const Document& document, BitmapCache& art, Colors colors) {
    const Node root = tmx_root(document, "tileset");
    References references(art.files);
    PropertyReader properties(document.path(), document.path(), {});
    Tilesets tilesets(art, references, properties, colors);
    tilesets.include(root);
    tilesets.require_all();
    return tilesets.finish(root);
}

}  // namespace hblank::assets
