#pragma once

#include "app/source.hpp"
#include "hblank/app.hpp"

namespace hblank {

/// Plays a source in a window, reloading it as it is saved, until the window is closed.
void play_source(SourceOptions source, WindowOptions window);

}  // namespace hblank
