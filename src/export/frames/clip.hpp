#pragma once

#include <cstdint>
#include <functional>

#include "hblank/image.hpp"

namespace hblank {

/// No later frame can be exported: that is over four hours in.
inline constexpr int last_frame_limit = 1'000'000;

/// Inclusive.
struct FrameRange {
    int first = 0;
    int last = 0;

    int count() const { return last - first + 1; }
    double seconds() const { return static_cast<double>(count()) / frames_per_second; }

    friend bool operator==(FrameRange, FrameRange) = default;
};

/// Pictures spread evenly over a range of frames, which together last as long as it does.
struct Timing {
    Timing(FrameRange range, int pictures_per_second);

    /// The frame that a picture shows.
    int frame(int picture) const;
    /// In ticks. Each picture begins on the tick nearest to its true time, so rounding never adds up.
    int duration(int picture, int ticks_per_second) const;
    int total(int ticks_per_second) const;

    FrameRange frames;
    int rate = 0;
    int count = 0;
    /// Each picture lasts 1 / rate, even if together they then last longer than the frames.
    bool steady = false;
    /// Frames are left out in pairs, so the pictures show even and odd frames in turn.
    bool alternates = false;
};

/// What an animated format is given.
struct Clip {
    Size size;
    Timing timing;
    /// The result lasts until the next call. Going back is allowed, but runs the subject again from its start.
    std::function<Picture(int picture)> picture;
};

/// What a file turned out to hold.
struct Written {
    int count = 0;
    Size size;
    double seconds = 0;
    bool colors_were_fitted = false;
};

}  // namespace hblank
