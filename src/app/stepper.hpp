#pragma once

#include <functional>
#include <string>

#include "hblank/console.hpp"

namespace hblank {

/// Where the beam has stopped, such as "frame 12, line 100": the last line that was drawn.
std::string last_drawn(const Ppu& ppu);

/// Runs `step`, and describes each visible plane's scroll as the last line was drawn with it, effects included.
/// The PPU must have no other observer.
std::string step_and_read_scrolls(Ppu& ppu, const std::function<void()>& step);

}  // namespace hblank
