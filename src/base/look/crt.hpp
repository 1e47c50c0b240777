#pragma once

#include <cstdint>
#include <vector>

#include "hblank/image.hpp"

namespace hblank {

/// The parts of the CRT look, one line of the frame at a time. Alpha is never changed.
class Crt {
public:
    /// The light that spills onto line `y` from its neighbourhood, with an alpha of 0. It lasts until the next call.
    std::span<const Color> glow(Picture frame, int y);

    /// Draws one scanline over all of `lines`, through the mask. `beam` and `glow` are as wide as they are.
    void shade(std::span<const Color> beam, std::span<const Color> glow, Rows<Color> lines);

private:
    void plan(Size lines);

    Size planned_;
    std::vector<std::uint8_t> gains_;  ///< For each byte of `lines`; 128 leaves it as it is.
    std::vector<std::uint16_t> light_;
    std::vector<Color> glow_;
};

}  // namespace hblank
