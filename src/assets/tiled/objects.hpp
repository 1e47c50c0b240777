#pragma once

#include "assets/document.hpp"
#include "hblank/level.hpp"

namespace hblank::assets {

/// What the element says, over what `object` already has from a template. Tiles and properties are left to the caller.
MapObject read_object(const Node& node, MapObject object = {});

}  // namespace hblank::assets
