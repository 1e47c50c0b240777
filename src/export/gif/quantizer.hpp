#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hblank/image.hpp"

namespace hblank {

/// A format with one clear colour shows the pixels for which this holds, as opaque.
constexpr bool is_solid(Color color) { return color.a >= 128; }

/// Colours that agree in the top six bits of each channel are treated as one.
inline constexpr int color_bins = 1 << 18;
constexpr int color_bin(Color color) { return (color.r >> 2) << 12 | (color.g >> 2) << 6 | color.b >> 2; }

/// How often each solid colour occurs in some pictures.
class Histogram {
public:
    void add(Picture picture);

    /// At most `count` opaque colours that stand well for them all; at least one.
    std::vector<Color> best_colors(int count) const;

private:
    struct Bin {
        std::uint64_t count = 0;
        std::array<std::uint64_t, 3> sum = {};
    };

    std::vector<Bin> bins_ = std::vector<Bin>(color_bins);
};

/// Finds the nearest of a fixed set of colours. One colour always gets one answer, wherever and whenever
/// it occurs: that, with no dithering, is what keeps a moving photograph from flickering.
class NearestColor {
public:
    /// It may reorder them.
    explicit NearestColor(std::vector<Color> colors);

    const std::vector<Color>& colors() const { return colors_; }

    int index(Color color) {
        std::int16_t& known = known_[color_bin(color)];
        if (known < 0) known = static_cast<std::int16_t>(search(color));
        return known;
    }

    /// The mean squared error over a sample of the picture's solid pixels.
    double error(Picture picture);

private:
    int search(Color color) const;

    std::vector<Color> colors_;  ///< In order of green.
    std::vector<std::int16_t> known_ = std::vector<std::int16_t>(color_bins, -1);
};

}  // namespace hblank
