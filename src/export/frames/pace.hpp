#pragma once

#include <functional>

#include "export/frames/clip.hpp"

namespace hblank {

/// What is known of a clip besides its frames.
struct PaceHints {
    bool is_loop = false;      ///< Its frames are one period of the motion.
    bool is_code = false;      ///< A game may flicker a moving sprite, which watching does not find.
    bool fastest_gif = false;  ///< Frames are left out only because a GIF cannot show 60 a second.
    bool may_join = false;     ///< The file can show a run of equal frames as one.
};

/// Leaving frames out evenly can ruin fast motion: every other frame of a flicker is a still. This watches the
/// frames, for up to 20 seconds, and mends the timing.
/// - If no picture lasts a single frame, a GIF needs to leave out nothing.
/// - A very short clip keeps all its frames, and plays more slowly.
/// - A flicker on every other frame shows on every other picture.
Timing suit_to_motion(Timing even, PaceHints hints, const std::function<Picture(int frame)>& draw);

}  // namespace hblank
