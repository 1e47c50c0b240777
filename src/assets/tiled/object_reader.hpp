#pragma once

#include <map>
#include <vector>

#include "assets/tiled/tilesets.hpp"

namespace hblank::assets {

/// An object with what is needed to draw it.
struct PlacedObject {
    Node node;
    MapObject object = {};
    Cell cell = {};  ///< Empty unless it is a tile object.
    double opacity = 1;
};

/// Reads objects with what they inherit from templates and tiles. A template's tileset joins the tilesets.
class ObjectReader {
public:
    ObjectReader(Tilesets& tilesets, References& references) : tilesets_(&tilesets), references_(&references) {}

    std::vector<PlacedObject> read_layer(const Node& layer);

private:
    PlacedObject read(const Node& node);
    const PlacedObject& template_of(const Node& node);
    void inherit_from_tile(PlacedObject& placed) const;

    Tilesets* tilesets_;
    References* references_;
    std::map<const Document*, PlacedObject> templates_;
    std::size_t bytes_ = 0;
};

/// Sets the registers that make a sprite cover the object's box, with the pivot on the object's position.
void shape_sprite(Sprite& sprite, const PlacedObject& placed, const Tilesets& tilesets);

}  // namespace hblank::assets
