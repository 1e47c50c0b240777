#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "export/files/output_file.hpp"
#include "export/gif/quantizer.hpp"

struct st_gif;

namespace hblank {

/// Browsers slow down a frame that is shorter than 2 hundredths of a second.
inline constexpr int gif_ticks_per_second = 100;
inline constexpr int gif_shortest_delay = 2;
inline constexpr int gif_top_rate = gif_ticks_per_second / gif_shortest_delay;
/// A fitted palette leaves one entry for clear pixels.
inline constexpr int gif_fitted_colors = 255;

/// Streams frames of one size into a GIF that loops for ever. Delays are in ticks.
class GifEncoder {
public:
    GifEncoder(const std::filesystem::path& path, Size size);

    /// In its own colours. False, with nothing written, if they do not fit in 256 entries.
    bool add_exact(Picture frame, int delay);
    /// In the palette's colours, of which there are at most gif_fitted_colors.
    void add_fitted(Picture frame, int delay, NearestColor& palette);
    /// After at least one frame. Until now, any earlier file of that name is untouched.
    void finish();

private:
    void write_indices(std::span<const Color> palette, int delay);

    OutputFile file_;
    std::vector<std::uint8_t> indices_;
    bool last_had_clear_ = false;
    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

}  // namespace hblank
