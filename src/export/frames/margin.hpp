#pragma once

#include <optional>

#include "export/frames/clip.hpp"
#include "hblank/ppu.hpp"

namespace hblank {

inline constexpr int margin_limit = 1024;

/// Whether the screen can hold the whole of some plane, and not just a part or an endless repeat.
/// Only then is there anything for a margin to save.
bool fits_a_whole_plane(const Ppu& ppu);

/// Whether an effect draws a colour of its own out to the sides of any screen, as an iris does.
bool is_painted_over(const Ppu& ppu);

/// How far past any side of the screen the effects move a plane with clear edges, at the most, in the frames
/// that are shown. Nothing if that is more than margin_limit.
/// `on_growth` hears of each wider margin as it is found, and may throw to end the search.
/// Like add_margin(), it changes the effects' ranges of lines.
std::optional<int> needed_margin(
    Ppu& ppu, const Timing& timing, const std::function<void(int)>& on_growth = [](int) {});

/// Enlarges the screen on every side. The old screen's pixels are drawn in the middle just as before, and the
/// effects carry on over the margin. For scenes with no handlers, before the first frame.
void add_margin(Ppu& ppu, int margin);

}  // namespace hblank
