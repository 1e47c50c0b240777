#pragma once

#include "export/clip.hpp"
#include "hblank/ppu.hpp"

namespace hblank {

inline constexpr int margin_limit = 1024;

/// How far past any side of the screen the effects move a plane with clear edges, at the most, in the frames
/// that are shown. Motion past margin_limit is taken to be scrolling, which no margin could hold, and gives 0.
/// Like add_margin(), it changes the effects' ranges of lines.
int needed_margin(Ppu& ppu, const Timing& timing);

/// Enlarges the screen on every side. The old screen's pixels are drawn in the middle just as before, and the
/// effects carry on over the margin. For scenes with no handlers, before the first frame.
void add_margin(Ppu& ppu, int margin);

}  // namespace hblank
