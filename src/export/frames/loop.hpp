#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "export/frames/clip.hpp"
#include "hblank/ppu.hpp"

namespace hblank {

/// The longest period that counts as short: 20 seconds.
inline constexpr int longest_loop = 1200;

struct Loop {
    FrameRange frames;
    bool seamless = true;
};

/// Of the effects at work and the animated tiles in view of any plane. `settled` is a frame of the PPU.
std::vector<Period> periods_of(const Ppu& ppu);

/// The shortest whole number of frames after which all of them repeat, from the first frame at which all have
/// settled. If there is none up to longest_loop, the length of up to 10 seconds that comes nearest.
Loop common_loop(const std::vector<Period>& periods);

/// For code, whose period nobody declares: watches the frames from `first` on, in order, for a loop of up to
/// 10 seconds that holds for 20. Failing that, it gives 5 seconds.
Loop watch_for_loop(int first, const std::function<Picture(int frame)>& draw);

}  // namespace hblank
