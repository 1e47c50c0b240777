#pragma once

#include "setup/source_options.hpp"

namespace hblank {

/// Applies the options that the ROM's constructor knows nothing of: --effect, --edge, --backdrop and --hide-layer,
/// and for code --scroll too. On code they act after its handlers, so that they hold whatever it
/// writes and it never reads them back in VBLANK. Art writes nothing, so there they are written once.
void apply_overrides(Console& console, const SourceOptions& options, bool is_art);

}  // namespace hblank
