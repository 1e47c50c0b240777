#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/typeface.hpp"
#include "hblank/text.hpp"

namespace hblank {

/// Glyph 0 is the space.
inline constexpr int glyph_count = 99;

/// In the order of Ink.
inline constexpr std::array ink_colors = {white,         rgb(0xa8b0c8), rgb(0xff5058), rgb(0xffa040), rgb(0xffe860),
                                          rgb(0x78f078), rgb(0x68e8ff), rgb(0x7098ff), rgb(0xff90d0)};

/// Removes the first UTF-8 character of a text that is not empty, and gives its glyph.
int take_glyph(std::string_view& text);

int count_glyphs(std::string_view row);

/// An Error if a picture of text would be too large.
void check_text_size(std::int64_t width, std::int64_t height);

/// For printing at any pixel.
Font built_in_as_font();

/// The lower half of a letter is a shade darker than the upper.
enum class GlyphPixel : std::uint8_t { clear, edge, upper, lower };

/// How far the edge reaches beyond the glyph's cell, on every side.
constexpr int glyph_margin(TextEdge edge) { return edge == TextEdge::outline ? 1 : 0; }

/// From the top left of the glyph's cell.
GlyphPixel glyph_pixel(int glyph, int x, int y, TextEdge edge);

Color glyph_color(GlyphPixel pixel, Color ink);

/// Into an RGBA image, from the top left of the first glyph's margin. It gives the x for the next glyph.
int draw_row(Image& image, Point corner, std::string_view row, Color ink, TextEdge edge);

}  // namespace hblank
