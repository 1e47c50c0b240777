#pragma once

#include <climits>
#include <cstdlib>

#include "hblank/vram.hpp"
#include "ppu/mapping.hpp"

namespace hblank {

/// What the screen-wide registers do to a finished line. The sampler and the renderer both start from here.
struct ScreenLook {
    explicit ScreenLook(const ScreenRegisters& screen)
        : mosaic(mosaic_side(screen.screen_mosaic)),
          tint(
              lerp(white, rgb(screen.screen_tint.r, screen.screen_tint.g, screen.screen_tint.b), screen.screen_tint.a)),
          fade_to(screen.screen_brightness.raw() < Fixed::one ? black : white),
          fade(weight_of(Fixed::from_raw(std::abs(screen.screen_brightness.raw() - Fixed::one)))) {}

    /// A quick test for the usual case, in which they do nothing.
    static bool at_defaults(const ScreenRegisters& screen) {
        return screen.screen_brightness.raw() == Fixed::one && screen.screen_mosaic.raw() == Fixed::one &&
               screen.screen_tint == white;
    }

    bool changes_colors() const { return tint != white || fade != 0; }
    /// The pixel whose planes and sprites this one shows.
    Point block_of(Point pixel) const {
        const auto start = [this](int at) {
            return static_cast<int>(std::max<std::int64_t>(std::int64_t{at} - wrap(at, mosaic), INT_MIN));
        };
        return {start(pixel.x), start(pixel.y)};
    }
    Color apply(Color color) const {
        return lerp(multiply(color, tint), {fade_to.r, fade_to.g, fade_to.b, color.a}, fade);
    }

    int mosaic;
    Color tint;  ///< Opaque.
    Color fade_to;
    int fade;  ///< From 0 to 255.
};

}  // namespace hblank
