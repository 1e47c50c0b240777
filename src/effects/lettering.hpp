#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/typeface.hpp"
#include "effects/font.hpp"
#include "hblank/text.hpp"

namespace hblank {

/// A plane that shows the bitmap. With `priority` it is a map of one large cell, since only a cell can have that.
Plane& add_overlay(Bitmap& bitmap, bool priority);

/// A picture of the text in a font of the user's, as large as its rows and all of its pixels need.
Image lettered_image(std::string_view text, const Font& font, Color color, TextEdge edge);

namespace detail {

/// Text at any pixel of a bitmap. It remembers each character, since one can reach into another's room.
class Lettering {
public:
    /// `font` is not the built-in one: see built_in_as_font().
    Lettering(Vram& vram, Size size, Font font, TextEdge edge);

    Bitmap& bitmap() const { return *bitmap_; }
    const Font& font() const { return font_; }

    /// One row, in place of the characters that it overlaps and of a row that began at the same `anchor`.
    /// With a `pitch`, each character stands in the middle of that many pixels. It gives the x after the row.
    std::int64_t print(std::int64_t x, std::int64_t y, std::int64_t anchor, std::string_view row, Ink ink,
                       int pitch = 0);
    /// Removes the characters whose rows overlap these lines.
    void clear(std::int64_t y, int height);
    void set_ink(Ink ink, Color color);

    struct Letter {
        const Glyph* glyph = nullptr;
        Point pen;
        Rect room = {};  ///< What it takes from other characters.
        std::int64_t anchor = 0;
        Ink ink = Ink::plain;
    };

private:
    template <class Test>
    Rect remove_if(const Test& test);
    void repaint(Rect area);

    Font font_;
    TextEdge edge_;
    std::array<Color, ink_colors.size()> inks_ = ink_colors;
    /// The font's colours, if the palette has room for them in every ink. Otherwise the bitmap is RGBA.
    std::vector<Color> shades_;
    Image draft_;  ///< Where an area is put together, so that only the pixels that change are written.
    Bitmap* bitmap_;
    std::vector<Letter> letters_;
};

}  // namespace detail
}  // namespace hblank
