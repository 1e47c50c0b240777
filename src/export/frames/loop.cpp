#include "export/frames/loop.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace hblank {

namespace {

constexpr int longest_guess = 10 * frames_per_second;
constexpr int length_without_loop = 5 * frames_per_second;
constexpr double rounding = 1e-6;

std::size_t fingerprint(Picture picture) {
    std::size_t hash = 0;
    for (int y = 0; y < picture.size.height; ++y) {
        const std::string_view row(reinterpret_cast<const char*>(picture.row(y).data()), picture.row(y).size_bytes());
        hash = hash * 31 + std::hash<std::string_view>()(row);
    }
    return hash;
}

}  // namespace

Loop common_loop(const std::vector<Period>& periods) {
    double settled = 0;
    for (const Period& period : periods) settled = std::max(settled, period.settled);
    if (settled > last_frame_limit) return {{0, length_without_loop - 1}, false};
    const int first = static_cast<int>(std::ceil(settled - rounding));
    if (const auto length = loop_length(periods)) return {{first, first + *length - 1}};
    int best = longest_guess;
    for (int frames = 1; frames < longest_guess; ++frames) {
        if (mismatch(periods, frames) < mismatch(periods, best) - rounding) best = frames;
    }
    return {{first, first + best - 1}, false};
}

Loop watch_for_loop(int first, const std::function<Picture(int frame)>& draw) {
    std::vector<std::size_t> seen;
    const auto watch = [&](std::size_t frames) {
        while (seen.size() < frames) seen.push_back(fingerprint(draw(first + static_cast<int>(seen.size()))));
    };
    for (int length = 1; length <= longest_guess; ++length) {
        int frame = length;
        for (; frame < 2 * longest_guess; ++frame) {
            watch(frame + 1);
            if (seen[frame] != seen[frame - length]) break;
        }
        if (frame == 2 * longest_guess) return {{first, first + length - 1}};
    }
    return {{first, first + length_without_loop - 1}, false};
}

}  // namespace hblank
