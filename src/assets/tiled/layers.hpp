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
    std::vector<std::string> path = {};  ///< The names of its groups, then its own.
};

/// What can be known of a map without its tilesets. Making one checks the limits of its size.
struct MapOutline {
    explicit MapOutline(const Document& document);

    /// Hides the layers that a name means in the level `level`. An Error if there is none.
    void hide(const std::string& name, const std::string& level);
    Rect pixels() const;

    Node root;
    Size cell;
    RenderOrder order = RenderOrder::right_down;
    bool infinite = false;
    Rect cells;                 ///< For an infinite map, a box round the chunks of all layers.
    std::vector<Layer> layers;  ///< From the back, each group before its members.
};

}  // namespace hblank::assets
