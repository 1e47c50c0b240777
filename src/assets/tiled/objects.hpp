#pragma once

#include <string>

#include "assets/document.hpp"
#include "hblank/level.hpp"

namespace hblank::assets {

Properties read_properties(const Node& owner);

/// Tiled has called it both "class" and "type".
std::string read_class(const Node& owner);

/// What the element says, over what `object` already has from a template. Tiles are left to the caller.
MapObject read_object(const Node& node, MapObject object = {});

}  // namespace hblank::assets
