#pragma once

#include "setup/source_options.hpp"

namespace hblank {

/// Writes --edge, --backdrop and --hide-layer once. That will do for art, whose constructor calls this so that --set
/// comes after them.
void write_options(Rom& rom, const SourceOptions& options);

/// Applies the options that the ROM's constructor knows nothing of: --effect, and for code those above and --scroll.
/// On code they act after its handlers, so that they hold whatever it writes and it never reads them back in VBLANK.
void apply_overrides(Console& console, const SourceOptions& options, bool is_art);

}  // namespace hblank
