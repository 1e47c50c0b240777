#pragma once

#include "setup/source_options.hpp"

namespace hblank {

/// A ROM that shows pictures, animations or maps, each in front of the last. The first pad moves its camera.
RomType art_rom(const SourceOptions& options);

}  // namespace hblank
