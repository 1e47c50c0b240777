#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "hblank/image.hpp"

namespace hblank {

/// How one character is drawn.
struct Glyph {
    char32_t character = 0;
    int page = 0;
    Rect area = {};     ///< Of the page. It is empty for a space.
    Point offset = {};  ///< Of the area, from the pen, which moves along the top of the row.
    int advance = 0;    ///< How far the pen then moves.
};

/// What is added to the pen between two characters.
struct Kerning {
    char32_t first = 0;
    char32_t second = 0;
    int amount = 0;
};

/// How a picture holds a font: one character in each cell, row by row.
struct FontGrid {
    Size cell;
    /// In UTF-8, with '\n' to end a row early. By default, ASCII from the space on.
    std::string characters = {};
    bool proportional = false;  ///< Each character is as wide as its pixels and one more. A space is half a cell.
    int margin = 0;
    int spacing = 0;
};

/// Pictures of characters, in ordinary memory. It never changes, and its copies share them.
/// A character that it lacks prints as its capital, or else as U+FFFD, '?' or a space.
class Font {
public:
    /// The built-in font, which has no pages or glyphs of its own to ask for.
    Font() = default;
    /// If the picture has no clear pixel, its commonest colour is taken as clear.
    Font(const Image& picture, const FontGrid& grid);
    /// Of two glyphs or kernings for the same characters, the later counts.
    Font(std::vector<Image> pages, std::vector<Glyph> glyphs, std::vector<Kerning> kernings, int row_height);

    /// The step of a Text's columns and rows: the advance of the widest digit, and the height of a row.
    Size cell() const;
    /// In pixels: the advance of the widest row, and the height of all the rows.
    Size measure(std::string_view text) const;

private:
    friend struct Typeface;

    std::shared_ptr<const struct Typeface> face_;
};

}  // namespace hblank
