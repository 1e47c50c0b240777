#pragma once

#include "sources/source.hpp"

namespace hblank {

/// Applies --edge, --backdrop and --hide-layer to any source, and --scroll and --no-parallax to one that is code.
/// On code they act after its handlers, so that they hold whatever it writes and it never reads them back in VBLANK.
/// Art writes nothing, so there they are written once, and the other two set up its camera.
void apply_overrides(Rom& rom, const SourceOptions& options, bool is_art);

}  // namespace hblank
