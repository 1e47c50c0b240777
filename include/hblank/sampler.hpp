#pragma once

#include <optional>
#include <vector>

#include "hblank/vram.hpp"

// The plain definition of a pixel, from the registers as they are now. The renderer is held equal to it.
namespace hblank {

/// One pixel of art.
struct Texel {
    Color color;     ///< Before tint and opacity.
    Point position;  ///< On the plane's source, or in the sprite's tile.
    int tile = -1;   ///< As shown, after animation. -1 on a bitmap.
    Point cell = {-1, -1};
    const Palette* palette = nullptr;  ///< Null for RGBA art.
    int entry = -1;
};

/// One thing that a pixel of the screen is made of.
struct Fragment {
    const VideoObject* owner = nullptr;  ///< A Plane or a Sprite; null for the backdrop, and if screen_wide.
    bool window_fill = false;            ///< It is the plane's window_color, not its art.
    Texel texel;
    Color shaded;  ///< After tint and opacity.
    Blend blend = Blend::normal;
    Color result;  ///< The pixel, with this and all that is behind it.
    /// It is what the screen's mosaic, tint and brightness made of all the others. Its texel has their colour, and the
    /// pixel of the screen that they are for.
    bool screen_wide = false;
};

Color sample_pixel(const Vram& vram, int x, int line);

/// From the backdrop to the front, leaving out what is clear. Last come the screen-wide registers, if they do anything.
std::vector<Fragment> explain_pixel(const Vram& vram, int x, int line);

/// The position on the plane that a pixel of the screen shows, before its edges wrap or clamp it.
/// Here and below, the pixel may lie anywhere off the screen.
Point plane_position(const PlaneRegisters& plane, int x, int line);

/// The front pixel of art at a position on the plane, or none if it is clear there.
std::optional<Texel> texel_at(const Plane& plane, Point position);

/// The cell under a position on a plane that shows a map. Edges count.
Cell cell_at(const Plane& plane, Point position);

/// The sprite's pixel of art at a pixel of the screen, or none if it is clear, hidden or masked there.
std::optional<Texel> texel_at(const Sprite& sprite, int x, int line);

}  // namespace hblank
