#pragma once

#include <cstdint>

#include "hblank/color.hpp"

namespace hblank::assets::aseprite {

/// Aseprite's blend modes, by their numbers in a file.
enum class Mode : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
    // No file has these numbers. They are for one that Aseprite saved before it mended the two modes.
    early_hue,
    early_saturation
};

constexpr bool takes_whole_color(Mode mode) {
    return (mode >= Mode::hue && mode <= Mode::luminosity) || mode > Mode::divide;
}

/// The PPU's mode of that name, or normal if it has none.
Blend nearest_blend(Mode mode);

/// Puts `front` on `back` as Aseprite does. Where `back` is partly clear, that is not as the PPU does.
Color blend(Color back, Color front, Mode mode);

}  // namespace hblank::assets::aseprite
