#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "hblank/font.hpp"

namespace hblank {

inline constexpr char32_t replacement_character = 0xFFFD;
/// The side of a character of the built-in font.
inline constexpr int built_in_side = 8;
/// The most that a glyph's side, offset or advance, a kerning or a row's height can be.
inline constexpr int most_glyph_pixels = 1024;

/// Removes the first UTF-8 character of a text that is not empty. A damaged one is the replacement character.
char32_t take_character(std::string_view& text);
/// Removes the first row from the text, with its '\n', and gives it.
std::string_view take_row(std::string_view& text);

/// As RGBA. If all of its pixels have one alpha, those of its commonest colour become clear, and the rest opaque.
Image without_background(Image picture);

/// What a Font holds.
struct Typeface {
    std::vector<Image> pages;       ///< RGBA.
    std::vector<Glyph> glyphs;      ///< In order of character. There is always a space.
    std::vector<Kerning> kernings;  ///< In order of their characters.
    Size cell;

    /// Null for the built-in font.
    static const Typeface* of(const Font& font) { return font.face_.get(); }

    /// The character's, or what stands in for it. Null if it takes no room, as a zero-width joiner does.
    const Glyph* glyph(char32_t character) const;
    int kerning(char32_t first, char32_t second) const;

    /// Calls visit(glyph, pen) for each character of one row, and gives the pen after the last.
    template <class Visit>
    std::int64_t lay_out(std::string_view row, const Visit& visit) const {
        std::int64_t pen = 0;
        for (const Glyph* last = nullptr; !row.empty();) {
            const Glyph* next = glyph(take_character(row));
            if (next == nullptr) continue;
            if (last != nullptr) pen += kerning(last->character, next->character);
            visit(*next, pen);
            pen += next->advance;
            last = next;
        }
        return pen;
    }
};

}  // namespace hblank
