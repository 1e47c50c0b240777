#pragma once

#include <string>
#include <vector>

#include "assets/document.hpp"
#include "hblank/level.hpp"

namespace hblank::assets {

/// A layer of any kind, with what its groups do to it.
struct Layer {
    Node node;
    Position offset = {};
    Position parallax{1, 1};
    double opacity = 1;
    Color tint = white;
    bool visible = true;
    bool hidden_on_request = false;
};

/// What can be known of a map without its tilesets. Making one checks the limits of its size.
struct MapOutline {
    MapOutline(const Document& document, const std::vector<std::string>& hidden);

    Rect pixels() const;

    Node root;
    Size cell;
    RenderOrder order = RenderOrder::right_down;
    bool infinite = false;
    Rect cells;                 ///< For an infinite map, a box round the chunks of all layers.
    std::vector<Layer> layers;  ///< From the back, each group before its members.
};

}  // namespace hblank::assets
