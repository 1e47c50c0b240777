#include "assets/tiled/level_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "assets/tiled/cells.hpp"
#include "assets/tiled/layers.hpp"
#include "assets/tiled/object_reader.hpp"
#include "assets/tiled/objects.hpp"

namespace hblank::assets {
namespace {

Blend blend_of(const Layer& layer) {
    if (layer.hidden_on_request) return Blend::normal;
    constexpr std::array modes{Blend::normal, Blend::add, Blend::multiply};
    return modes.at(layer.node.choice("mode", {"normal", "add", "multiply"}));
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
    LevelBuilder(const Document& document, BitmapCache& art, const LevelOptions& options, Colors colors)
        : art_(art),
          options_(options),
          colors_(colors),
          map_(document, options.hidden),
          references_(art.files),
          tilesets_(art, references_, colors) {}

    Level build() {
        tilesets_.add_tilesets_of(map_.root);
        // Templates can bring tilesets, so the objects come before the one tileset is made.
        ObjectReader reader(tilesets_, references_);
        std::vector<std::vector<PlacedObject>> objects;
        objects.reserve(map_.layers.size());
        for (const Layer& layer : map_.layers) objects.push_back(reader.read_layer(layer.node));
        tileset_ = &tilesets_.finish(map_.root);

        Level level;
        for (std::size_t i = 0; i < objects.size(); ++i) level.layers.push_back(add_layer(map_.layers[i], objects[i]));
        if (!uses_tiles_) tilesets_.require_all();
        level.properties = read_properties(map_.root);
        level.background = map_.root.color("backgroundcolor");
        level.bounds_ = map_.pixels();
        level.cell_ = map_.cell;
        level.parallax_origin_ = {map_.root.number("parallaxoriginx", 0), map_.root.number("parallaxoriginy", 0)};
        level.tileset_ = tileset_;
        level.tile_infos_ = tilesets_.infos();
        level.scroll_to(level.bounds_.x, level.bounds_.y);
        return level;
    }

private:
    MapLayer add_layer(const Layer& layer, std::vector<PlacedObject>& objects) {
        const Node& node = layer.node;
        MapLayer made;
        made.name = node.text("name");
        made.type = read_class(node);
        made.offset = layer.offset;
        if (options_.parallax) made.parallax = layer.parallax;
        made.properties = read_properties(node);
        if (node.tag() == "layer") add_tile_layer(layer, made);
        if (node.tag() == "imagelayer") add_image_layer(layer, made);
        if (node.tag() == "objectgroup") add_sprites(layer, objects);
        for (PlacedObject& placed : objects) made.objects.push_back(std::move(placed.object));
        return made;
    }

    Plane& add_plane(const Layer& layer, Source& source) {
        Plane& plane =
            layer.node.attempt([&]() -> Plane& { return art_.vram().add_plane(source, layer.node.text("name")); });
        plane.visible = layer.visible;
        plane.opacity = layer.opacity;
        plane.tint = layer.tint;
        plane.blend = blend_of(layer);
        return plane;
    }

    void add_tile_layer(const Layer& layer, MapLayer& made) {
        const Node& node = layer.node;
        const std::vector<Block> blocks = blocks_of(node);
        std::vector<std::vector<std::uint32_t>> gids;
        gids.reserve(blocks.size());
        for (const Block& block : blocks) check_tiles(block, gids.emplace_back(read_gids(node, block)));

        const Rect area = map_.infinite ? map_.cells : blocks.front().area;
        TileMap& cells = node.attempt([&]() -> TileMap& {
            return art_.vram().add_map(*tileset_, {area.width, area.height, map_.cell, map_.order});
        });
        cells.name = made.name;
        for (std::size_t i = 0; i < blocks.size(); ++i) fill(cells, {area.x, area.y}, blocks[i].area, gids[i]);
        made.plane = &add_plane(layer, cells);
        made.plane->set_edge(options_.edge);
        made.offset.x += (area.x + node.number("x", 0)) * map_.cell.width;
        made.offset.y += (area.y + node.number("y", 0)) * map_.cell.height;
    }

    void check_tiles(const Block& block, std::span<const std::uint32_t> gids) {
        for (int i = 0; i < std::ssize(gids); ++i) {
            if (i > 0 && gids[i] == gids[i - 1]) continue;
            const Cell cell = cell_of(gids[i]);
            if (cell.empty()) continue;
            const auto place = [&] {
                return fmt::format("column {}, row {}: ", block.area.x + i % block.area.width,
                                   block.area.y + i / block.area.width);
            };
            const Tile* tile = tilesets_.find(cell.tile);
            if (tile == nullptr) tilesets_.fail_tile(cell.tile, block.node, place());
            if (Size{tile->area.width, tile->area.height} != map_.cell && tilesets_.style(cell.tile).fills_cell) {
                block.node.fail(place() + "scaling a tile to its cell (tilerendersize \"grid\") is not supported");
            }
            uses_tiles_ = true;
        }
    }

    void add_image_layer(const Layer& layer, MapLayer& made) {
        const Node image = layer.node.child("image");
        if (image.text("source").empty() && !image.child("data")) return;
        Bitmap& bitmap = load_tmx_image(image, art_, colors_);
        const auto edge = [&](const char* repeat, bool covers_map) {
            if (layer.node.flag(repeat, false)) return Edge::wrap;
            return covers_map ? options_.edge : Edge::clear;
        };
        made.plane = &add_plane(layer, bitmap);
        made.plane->edge_x = edge("repeatx", bitmap.size().width >= map_.pixels().width);
        made.plane->edge_y = edge("repeaty", bitmap.size().height >= map_.pixels().height);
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
            Sprite& sprite =
                placed->node.attempt([&]() -> Sprite& { return vram.add_sprite(*tileset_, placed->cell.tile); });
            sprite.name = placed->object.name;
            sprite.depth = vram.planes().count() - 1;
            sprite.visible = layer.visible && placed->object.visible;
            sprite.opacity = layer.opacity * placed->opacity;
            sprite.tint = layer.tint;
            sprite.blend = blend_of(layer);
            shape_sprite(sprite, *placed, tilesets_);
            placed->object.sprite = &sprite;
            uses_tiles_ = true;
        }
    }

    BitmapCache& art_;
    const LevelOptions& options_;
    Colors colors_;
    MapOutline map_;
    References references_;
    Tilesets tilesets_;
    Tileset* tileset_ = nullptr;
    bool uses_tiles_ = false;
};

Level load_level(const std::string& path, BitmapCache& art, const LevelOptions& options, Colors colors) {
    const Document document(path);
    return LevelBuilder(document, art, options, colors).build();
}

Tileset& load_tiled_tileset(const Document& document, BitmapCache& art, Colors colors) {
    const Node root = tmx_root(document, "tileset");
    References references(art.files);
    Tilesets tilesets(art, references, colors);
    tilesets.include(root);
    tilesets.require_all();
    return tilesets.finish(root);
}

}  // namespace hblank::assets
