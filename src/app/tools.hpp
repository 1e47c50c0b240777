#pragma once

#include "player/player.hpp"

namespace hblank {

/// The debugger, and capture to files. `feed` may be null.
Tools developer_tools(Feed* feed = nullptr);

}  // namespace hblank
