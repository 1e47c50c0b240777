#pragma once

#include "setup/source_options.hpp"

namespace hblank {

/// A ROM that shows a picture or a map. The first pad moves its camera.
RomType art_rom(const SourceOptions& options);

}  // namespace hblank
