#include "export/gif/gif_recorder.hpp"

#include <algorithm>
#include <utility>

#include "hblank/error.hpp"

namespace hblank {

void GifRecorder::add(Picture frame) {
    if (frame.size != size_) throw Error("a GIF cannot change its size while it is recorded");
    const std::int64_t number = seen_++;
    if (number < next_kept_ || same_pixels(frame, held_)) return;
    const std::int64_t earliest = (ticks_ + gif_shortest_delay) * frames_per_second / gif_ticks_per_second;
    if (earliest >= number + 2) {
        next_kept_ = number + 2;
        return;
    }
    if (number > 0) encode_held(number);
    held_.assign(frame);
}

void GifRecorder::finish() {
    encode_held(seen_);
    encoder_.finish();
    file_.commit();
}

void GifRecorder::encode_held(std::int64_t until_frame) {
    const std::int64_t end = (until_frame * gif_ticks_per_second + frames_per_second / 2) / frames_per_second;
    const std::int64_t delay = std::max<std::int64_t>(end - ticks_, gif_shortest_delay);
    encoder_.add(indexed(held_), delay);
    ticks_ += delay;
}

IndexedFrame GifRecorder::indexed(Picture frame) {
    if (std::optional<IndexedFrame> exact = exact_frame(frame)) return std::move(*exact);
    if (!palette_ || palette_->error(frame) > tolerated_error_) {
        Histogram histogram;
        histogram.add(frame);
        palette_.emplace(histogram.best_colors(gif_fitted_colors));
        // The constant is the error of being about four levels off in every channel, which few can see.
        tolerated_error_ = 2 * palette_->error(frame) + 150;
    }
    return fitted_frame(frame, *palette_);
}

}  // namespace hblank
