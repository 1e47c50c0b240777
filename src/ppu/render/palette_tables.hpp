#pragma once

#include <array>
#include <cstdint>

#include "base/arithmetic.hpp"
#include "hblank/palette.hpp"

namespace hblank {

/// A palette in the forms that the kernels want. They bring it up to date when they find it stale.
struct PaletteTables {
    /// All the reds, greens, blues and alphas in turn, but only of the entries in `used`.
    alignas(64) std::array<std::uint8_t, 4 * Palette::size> channels{};
    const Color* colors = nullptr;
    Span used;                    ///< The entries that are ready to be looked up. The key is, even outside them.
    Span seen{Palette::size, 0};  ///< Those of the lines that did not fit `used`.
    int key = -1;                 ///< Some clear entry, or -1.
    bool keyed = false;           ///< Every entry but the key is opaque, so lines of indices can be merged as bytes.
    bool stale = true;
    bool was_solid = false;  ///< The last line that began with it had no holes, so the next is worth trying unsurveyed.
    std::int64_t steady_from = 0;  ///< See ColorCaches.
};

}  // namespace hblank
