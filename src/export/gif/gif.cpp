#include "export/gif/gif.hpp"

#include <algorithm>

#include "export/gif/gif_encoder.hpp"

namespace hblank {

namespace {

bool write_exact(const std::filesystem::path& path, const Clip& clip) {
    GifEncoder encoder(path, clip.size);
    for (int i = 0; i < clip.timing.count; ++i) {
        if (!encoder.add_exact(clip.picture(i), clip.timing.duration(i, gif_ticks_per_second))) return false;
    }
    encoder.finish();
    return true;
}

NearestColor fit_palette(const Clip& clip) {
    Histogram histogram;
    for (int i = 0; i < clip.timing.count; ++i) histogram.add(clip.picture(i));
    return NearestColor(histogram.best_colors(gif_fitted_colors));
}

}  // namespace

bool write_gif(const std::filesystem::path& path, const Clip& clip) {
    if (write_exact(path, clip)) return true;
    NearestColor palette = fit_palette(clip);
    GifEncoder encoder(path, clip.size);
    for (int i = 0; i < clip.timing.count; ++i) {
        encoder.add_fitted(clip.picture(i), clip.timing.duration(i, gif_ticks_per_second), palette);
    }
    encoder.finish();
    return false;
}

Timing gif_timing(FrameRange frames, int rate) {
    Timing timing(frames, std::min(rate, gif_top_rate));
    timing.count = std::min(timing.count, timing.total(gif_ticks_per_second) / gif_shortest_delay);
    return timing;
}

}  // namespace hblank
