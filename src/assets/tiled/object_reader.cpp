#include "assets/tiled/object_reader.hpp"

#include <algorithm>
#include <utility>

#include "assets/text.hpp"
#include "assets/tiled/cells.hpp"
#include "assets/tiled/objects.hpp"

namespace hblank::assets {

/// What the element says, over what `placed` already has.
PlacedObject ObjectReader::overlaid(const Node& node, PlacedObject placed) {
    const auto gid = parse_number<std::uint32_t>(node.text("gid", "0"));
    if (!gid) node.fail("gid must be a tile id, not " + in_quotes(node.text("gid")));
    if (const Cell cell = cell_of(*gid); !cell.empty()) placed.cell = cell;
    placed.node = node;
    placed.object = read_object(node, std::move(placed.object));
    placed.opacity = node.number("opacity", placed.opacity);
    PropertySet own = properties_->own(node);
    own.merge(placed.properties);
    placed.properties = std::move(own);
    return placed;
}

std::vector<PlacedObject> ObjectReader::read_layer(const Node& layer) {
    std::vector<PlacedObject> objects;
    for (const Node& node : layer.children("object")) objects.push_back(read(node));
    return objects;
}

PlacedObject ObjectReader::read(const Node& node) {
    PlacedObject placed = overlaid(node, node.text("template").empty() ? PlacedObject{node} : template_of(node));
    if (!placed.cell.empty()) inherit_from_tile(placed);
    MapObject& object = placed.object;
    object.properties = properties_->complete(node, "object", object.type, std::exchange(placed.properties, {}));
    properties_->spend(node, sizeof(object) + object.name.size() + object.type.size() + object.text.size() +
                                 object.points.size() * sizeof(Position));
    return placed;
}

const PlacedObject& ObjectReader::template_of(const Node& node) {
    const Node root = references_->follow(node, "template", "template");
    if (const auto known = templates_.find(&root.document()); known != templates_.end()) return known->second;
    const Node object = root.required_child("object");
    if (object.has("template")) object.fail("a template cannot refer to a template in turn");
    PlacedObject placed = overlaid(object, {object});
    if (!placed.cell.empty()) {
        const Node tileset = root.required_child("tileset");
        const int id = placed.cell.tile + 1 - tileset.whole("firstgid", 1, placed.cell.tile + 1, 1);
        placed.cell.tile = tilesets_->include(tileset) + id;
    }
    return templates_.emplace(&root.document(), std::move(placed)).first->second;
}

void ObjectReader::inherit_from_tile(PlacedObject& placed) const {
    const Tile& tile = tilesets_->use(placed.cell.tile, placed.node);
    MapObject& object = placed.object;
    object.shape = ObjectShape::tile;
    if (object.width == 0) object.width = tile.area.width;
    if (object.height == 0) object.height = tile.area.height;
    if (const Tilesets::Info* info = tilesets_->info(placed.cell.tile)) {
        if (object.type.empty()) object.type = info->whole.type;
        placed.properties.insert(info->own.begin(), info->own.end());
    }
}

void shape_sprite(Sprite& sprite, const PlacedObject& placed, const Tilesets& tilesets) {
    const MapObject& object = placed.object;
    const Tile& tile = *tilesets.find(placed.cell.tile);
    const TileStyle& style = tilesets.style(placed.cell.tile);
    Position scale{object.width / tile.area.width, object.height / tile.area.height};
    if (style.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
    sprite.scale_x = scale.x;
    sprite.scale_y = scale.y;
    // From the object's position to the tile's middle: the middle of the box, moved by the tileset's offset.
    Position middle{(0.5 - style.alignment.x) * object.width + tile.offset.x * scale.x,
                    (0.5 - style.alignment.y) * object.height + tile.offset.y * scale.y};
    const Cell& cell = placed.cell;
    if (cell.flip_diagonal) {  // A quarter turn and a flip, which keeps the box's bottom left corner.
        const double shift = (object.height - object.width) / 2;
        middle = {middle.y + shift, -middle.x - shift};
    }
    sprite.pivot_x = tile.area.width / 2.0 - middle.x / scale.x;
    sprite.pivot_y = tile.area.height / 2.0 - middle.y / scale.y;
    sprite.angle = object.rotation + (cell.flip_diagonal ? 90 : 0);
    sprite.flip_x = cell.flip_diagonal ? cell.flip_y : cell.flip_x;
    sprite.flip_y = cell.flip_diagonal ? !cell.flip_x : cell.flip_y;
}

}  // namespace hblank::assets
