#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "hblank/color.hpp"

// What BMP and TGA share.
namespace hblank::assets {

/// The bits of a pixel that hold each channel. With no alpha bits it is opaque.
struct ChannelMasks {
    std::uint32_t red = 0;
    std::uint32_t green = 0;
    std::uint32_t blue = 0;
    std::uint32_t alpha = 0;

    /// Each channel is stretched to 0..255, so that five bits of ones are white.
    Color color(std::uint32_t pixel) const {
        const auto channel = [pixel](std::uint32_t mask, std::uint8_t absent) {
            if (mask == 0) return absent;
            const std::uint64_t most = mask >> std::countr_zero(mask);
            const std::uint64_t value = (pixel & mask) >> std::countr_zero(mask);
            return static_cast<std::uint8_t>(most == 255 ? value : (value * 255 + most / 2) / most);
        };
        return {channel(red, 0), channel(green, 0), channel(blue, 0), channel(alpha, 255)};
    }
};

/// For 15, 16, 24 or 32 bits, where the file gives no masks. Only 32 bits have alpha.
constexpr ChannelMasks usual_masks(unsigned bits) {
    if (bits <= 16) return {0x7C00, 0x03E0, 0x001F};
    return {0xFF0000, 0xFF00, 0xFF, bits == 32 ? 0xFF000000 : 0};
}

/// Spare bits are alpha to some programs, and left as zeros by the others.
inline void make_opaque_if_all_clear(std::span<Color> colors) {
    if (std::ranges::any_of(colors, [](Color color) { return color.a != 0; })) return;
    for (Color& color : colors) color.a = 255;
}

}  // namespace hblank::assets
