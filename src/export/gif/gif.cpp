#include "export/gif/gif.hpp"

#include <algorithm>

#include "export/gif/gif_encoder.hpp"

namespace hblank {

namespace {

/// Nothing if `indexed` gives up on a frame.
std::optional<Written> encode_gif(OutputFile& file, const Clip& clip,
                                  const std::function<std::optional<IndexedFrame>(Picture)>& indexed) {
    GifEncoder encoder(file, clip.size);
    for (int i = 0; i < clip.timing.count; ++i) {
        std::optional<IndexedFrame> frame = indexed(clip.picture(i));
        if (!frame) return std::nullopt;
        encoder.add(std::move(*frame), clip.timing.duration(i, gif_ticks_per_second));
    }
    return encoder.finish();
}

NearestColor fit_palette(const Clip& clip) {
    Histogram histogram;
    for (int i = 0; i < clip.timing.count; ++i) histogram.add(clip.picture(i));
    return NearestColor(histogram.best_colors(gif_fitted_colors));
}

}  // namespace

Written write_gif(OutputFile& file, const Clip& clip) {
    if (const std::optional<Written> exact = encode_gif(file, clip, exact_frame)) return *exact;
    file.start_again();
    NearestColor palette = fit_palette(clip);
    Written written = encode_gif(file, clip, [&](Picture picture) { return fitted_frame(picture, palette); }).value();
    written.colors_were_fitted = true;
    return written;
}

Timing gif_timing(FrameRange frames, int rate) {
    Timing timing(frames, std::min(rate, gif_top_rate));
    timing.count = std::min(timing.count, timing.total(gif_ticks_per_second) / gif_shortest_delay);
    return timing;
}

}  // namespace hblank
