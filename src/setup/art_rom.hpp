#pragma once

#include "setup/source_options.hpp"

namespace hblank {

/// A ROM that shows pictures, animations or maps, each in front of the last. The first pad moves its camera.
RomType art_rom(const SourceOptions& options);

/// A console of that ROM, with the effects. The options are resolved, and their paths start from the working folder.
std::shared_ptr<Console> open_art(const SourceOptions& options);

}  // namespace hblank
