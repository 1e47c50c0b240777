#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "export/gif/quantizer.hpp"

namespace hblank {

/// A fitted palette leaves one entry for clear pixels.
inline constexpr int gif_fitted_colors = 255;

/// A picture as a GIF holds it: at most 256 colours, each opaque or `transparent`.
struct IndexedFrame {
    Color at(int x, int y) const { return colors[indices[static_cast<std::size_t>(y) * size.width + x]]; }
    /// The entry for clear pixels, or -1.
    int clear_index() const;

    Size size;
    std::vector<std::uint8_t> indices = {};
    std::vector<Color> colors = {};
};

/// In the picture's own colours, or nothing if they do not fit.
std::optional<IndexedFrame> exact_frame(Picture picture);

/// In the palette's colours, of which there are at most gif_fitted_colors.
IndexedFrame fitted_frame(Picture picture, NearestColor& palette);

}  // namespace hblank
