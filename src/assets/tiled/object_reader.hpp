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
    PropertySet properties = {};  ///< Until they are complete, and the object's.
};

/// Reads objects with what they inherit from templates and tiles. A template's tileset joins the tilesets.
class ObjectReader {
public:
    ObjectReader(Tilesets& tilesets, References& references, PropertyReader& properties)
        : tilesets_(&tilesets), references_(&references), properties_(&properties) {}

    std::vector<PlacedObject> read_layer(const Node& layer);

private:
    PlacedObject read(const Node& node);
    PlacedObject overlaid(const Node& node, PlacedObject placed);
    const PlacedObject& template_of(const Node& node);
    void inherit_from_tile(PlacedObject& placed) const;

    Tilesets* tilesets_;
    References* references_;
    PropertyReader* properties_;
    std::map<const Document*, PlacedObject> templates_;
};

/// Sets the registers that make a sprite cover the object's box, with the pivot on the object's position.
void shape_sprite(Sprite& sprite, const PlacedObject& placed, const Tilesets& tilesets);

}  // namespace hblank::assets
