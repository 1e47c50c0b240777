#include "export/frames/pace.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/canvas.hpp"
#include "export/frames/loop.hpp"

namespace hblank {

namespace {

/// In frames. At 50 a second, such a clip lasts at most two frames too long.
constexpr int longest_short_clip = 10;
/// Below this many pictures a second, a flicker would not look like one anyway.
constexpr int slowest_flicker_rate = 10;
/// In frames. Ordinary motion makes a block alternate for a few frames by chance.
constexpr int shortest_flicker = 16;

/// Finds a part of the screen that goes back and forth between two looks. It compares the sums of small blocks,
/// not pixels, so that a dither pattern which scrolls by is not taken for a flicker.
class FlickerFinder {
public:
    /// The most frames in a row, up to this one, in which any block has alternated.
    int add(Picture picture) {
        const std::size_t columns = (picture.size.width + block_side - 1) / block_side;
        blocks_.resize(columns * ((picture.size.height + block_side - 1) / block_side));
        for (Block& block : blocks_) block.sums = {0, block.sums[0], block.sums[1]};
        for (int y = 0; y < picture.size.height; ++y) {
            Block* row = &blocks_[y / block_side * columns];
            for (int x = 0; x < picture.size.width; ++x) row[x / block_side].sums[0] += spread(picture.at(x, y));
        }
        int longest = 0;
        for (Block& block : blocks_) {
            const auto [now, last, before] = block.sums;
            if (block.run == 0 || now == last) {
                block.run = 1;
            } else {
                block.run = now == before ? block.run + 1 : 2;
            }
            longest = std::max(longest, block.run);
        }
        return longest;
    }

private:
    static constexpr int block_side = 4;

    struct Block {
        std::array<std::uint64_t, 3> sums = {};  ///< The latest first.
        int run = 0;
    };

    /// Each channel gets room to be summed.
    static std::uint64_t spread(Color c) {
        return std::uint64_t{c.r} << 48 | std::uint64_t{c.g} << 32 | std::uint64_t{c.b} << 16 | c.a;
    }

    std::vector<Block> blocks_;
};

struct Motion {
    bool moves = false;
    bool flickers = false;
    bool holds = false;  ///< Every picture, but the first and the last, stays for two frames or more.
};

Motion watch_motion(FrameRange frames, const std::function<Picture(int frame)>& draw) {
    const int flicker_frames = std::min(frames.count(), shortest_flicker);
    Motion motion{.holds = frames.count() <= longest_loop};
    FlickerFinder finder;
    Canvas last;
    bool changed = false;
    for (int i = 0; i < std::min(frames.count(), longest_loop); ++i) {
        const Picture picture = draw(frames.first + i);
        if (finder.add(picture) >= flicker_frames) return {.moves = true, .flickers = true};
        const bool changes = i > 0 && !same_pixels(picture, last);
        motion.moves = motion.moves || changes;
        motion.holds = motion.holds && !(changed && changes);
        changed = changes;
        last.assign(picture);
    }
    return motion;
}

}  // namespace

Timing suit_to_motion(Timing even, PaceHints hints, const std::function<Picture(int frame)>& draw) {
    const int frames = even.frames.count();
    const bool is_short = frames <= longest_short_clip;
    if (even.count == frames || (even.rate < slowest_flicker_rate && !is_short)) return even;

    const Motion motion = watch_motion(even.frames, draw);
    if (hints.fastest_gif && hints.may_join && motion.holds) return {even.frames, frames_per_second};
    Timing timing = even;
    if (is_short && motion.moves && (hints.fastest_gif || (hints.is_loop && even.count < 3))) {
        timing.count = frames;
        timing.steady = true;
    } else if (motion.flickers) {
        timing.count = std::min(even.count + even.count % 2, frames);
        timing.steady = true;
    }
    timing.alternates = motion.flickers || (hints.fastest_gif && hints.is_code);
    return timing;
}

}  // namespace hblank
