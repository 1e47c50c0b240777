#include "export/gif/gif_recorder.hpp"

#include "hblank/error.hpp"

namespace hblank {

void GifRecorder::add(Picture frame) {
    if (frame.size != size_) throw Error("a GIF cannot change its size while it is recorded");
    const bool due = kept_ * frames_per_second / gif_top_rate == seen_;
    ++seen_;
    if (!due) return;
    ++kept_;
    if (encoder_.add_exact(frame, gif_shortest_delay)) return;
    if (!palette_ || palette_->error(frame) > tolerated_error_) refit(frame);
    encoder_.add_fitted(frame, gif_shortest_delay, *palette_);
}

void GifRecorder::refit(Picture frame) {
    Histogram histogram;
    histogram.add(frame);
    palette_.emplace(histogram.best_colors(gif_fitted_colors));
    // The constant is the error of being about four levels off in every channel, which few can see.
    tolerated_error_ = 2 * palette_->error(frame) + 150;
}

}  // namespace hblank
