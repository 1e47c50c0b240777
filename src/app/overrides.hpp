#pragma once

#include "app/source.hpp"

namespace hblank {

/// Applies --scroll, --edge, --backdrop, --hide-layer and --no-parallax to a ROM that is code.
/// They act after its handlers, so that they hold whatever it writes and it never reads them back in VBLANK.
void override_scene(Rom& rom, const SourceOptions& options);

}  // namespace hblank
