#pragma once

#include <array>
#include <cstdint>

#include "hblank/palette.hpp"

namespace hblank {

/// A palette in the forms that the kernels want. They bring it up to date when they find it stale.
struct PaletteTables {
    alignas(64) std::array<std::array<std::uint8_t, Palette::size>, 4> channels{};
    const Color* colors = nullptr;
    int key = -1;        ///< Some clear entry, or -1.
    bool keyed = false;  ///< Every entry but the key is opaque, so lines of indices can be merged as bytes.
    bool stale = true;
};

}  // namespace hblank
