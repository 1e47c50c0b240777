#pragma once

#include "player/player.hpp"

namespace hblank::web {

/// The debugger, and capture into the folder where the page looks. Call it once. `feed` may be null.
Tools site_tools(Feed* feed);

}  // namespace hblank::web
