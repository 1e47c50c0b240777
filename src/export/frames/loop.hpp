#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "effects/periods.hpp"
#include "export/frames/clip.hpp"

namespace hblank {

struct Loop {
    FrameRange frames;
    bool seamless = true;
};

/// One loop_length(), from the first frame at which all have settled. If there is none, the length of up to 10 seconds
/// that comes nearest.
Loop common_loop(const std::vector<Period>& periods);

/// For code, whose period nobody declares: watches the frames from `first` on, in order, for a loop of up to
/// 10 seconds that holds for 20. Failing that, it gives 5 seconds.
Loop watch_for_loop(int first, const std::function<Picture(int frame)>& draw);

}  // namespace hblank
