#pragma once

#include "export/files/output_file.hpp"
#include "export/frames/clip.hpp"

namespace hblank {

/// Frames keep their exact colours if each has at most 256. Otherwise all share one fitted palette, and the
/// clip is played up to three times.
Written write_gif(OutputFile& file, const Clip& clip);

/// As near to the rate as it can be with no picture shorter than 20 ms.
Timing gif_timing(FrameRange frames, int rate);

}  // namespace hblank
