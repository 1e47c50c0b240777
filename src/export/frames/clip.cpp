#include "export/frames/clip.hpp"

#include <algorithm>

namespace hblank {

namespace {

int rounded_ratio(std::int64_t a, std::int64_t b, std::int64_t divisor) {
    return static_cast<int>((a * b + divisor / 2) / divisor);
}

}  // namespace

Timing::Timing(FrameRange range, int pictures_per_second)
    : frames(range),
      rate(pictures_per_second),
      count(std::max(rounded_ratio(range.count(), pictures_per_second, frames_per_second), 1)) {}

int Timing::frame(int picture) const {
    const auto due = static_cast<int>(std::int64_t{picture} * frames.count() / count);
    return frames.first + due - (alternates ? (due - picture) % 2 : 0);
}

int Timing::duration(int picture, int ticks_per_second) const {
    const int ticks = total(ticks_per_second);
    return rounded_ratio(picture + 1, ticks, count) - rounded_ratio(picture, ticks, count);
}

int Timing::total(int ticks_per_second) const {
    if (steady) return rounded_ratio(count, ticks_per_second, rate);
    return rounded_ratio(frames.count(), ticks_per_second, frames_per_second);
}

}  // namespace hblank
