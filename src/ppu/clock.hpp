#pragma once

#include "hblank/vram.hpp"

namespace hblank {

/// The time, in frames, by which a sprite's animation or a tileset's animated tiles play.
inline int animation_clock(const VideoObject& object) { return object.vram().frame(); }

}  // namespace hblank
