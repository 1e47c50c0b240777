#pragma once

#include "export/frames/clip.hpp"

namespace hblank {

/// Frames keep their exact colours if each has at most 256. Otherwise all share one fitted palette, and the
/// clip is played up to three times. Its timing must come from gif_timing().
/// Returns whether the colours are exact.
bool write_gif(const std::filesystem::path& path, const Clip& clip);

/// As near to the rate as it can be with no picture shorter than 20 ms.
Timing gif_timing(FrameRange frames, int rate);

}  // namespace hblank
