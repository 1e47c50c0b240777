#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "hblank/font.hpp"
#include "hblank/vram.hpp"

// Text is UTF-8. The built-in font has printable ASCII and the arrows ← → ↑ ↓, and prints any other character as '?'.
namespace hblank {

namespace detail {
class Lettering;
}

inline constexpr int glyph_side = 8;

/// The dark edge that keeps text readable over art. An outline reaches past its cell, which is slower to draw.
enum class TextEdge : std::uint8_t { none, shadow, outline };

/// `plain` is white. An ink multiplies the colours of a font of your own.
enum class Ink : std::uint8_t { plain, grey, red, orange, yellow, green, cyan, blue, pink };

struct TextOptions {
    std::string name = "text";  ///< Of its plane.
    int columns = 0;            ///< The default covers the screen.
    int rows = 0;
    std::optional<TextEdge> edge = {};  ///< By default a shadow, or none with a font of your own.
    bool priority = false;              ///< In front of the sprites, and of planes added later.
    Font font = {};                     ///< Columns and rows are the size of its cell(),
    bool in_pixels = false;             ///< or with this, of one pixel.
};

/// A new plane of characters: `Text hud{*this};`. Printing allocates nothing, and stays until printed over.
/// What falls outside the plane is left out. '\n' goes to the next row, under the first character.
/// With a font of your own or in pixels, a row also replaces all of an earlier one that began at the same place.
class Text {
public:
    explicit Text(Vram& vram, const TextOptions& options = {});

    /// Each gives the column after its last character.
    int print(int column, int row, std::string_view text, Ink ink = Ink::plain);
    /// Filled on the left with `fill` to at least `width` characters. All its digits are equally wide.
    int print_number(int column, int row, std::int64_t number, int width = 0, Ink ink = Ink::plain, char fill = '0');
    void print_centered(int row, std::string_view text, Ink ink = Ink::plain);

    void clear();
    void clear_row(int row);

    /// Changes all that is printed in that ink. In HBLANK it holds for the rest of the frame, or is an
    /// Error if the font has soft edges or more than 28 colours.
    void set_ink(Ink ink, Color color);

    const Plane& plane() const { return *plane_; }
    Plane& plane() { return *plane_; }
    int columns() const { return size_.width; }
    int rows() const { return size_.height; }

private:
    void put(int column, int row, int glyph, Ink ink);
    int row_step() const;
    int print_row(int column, int row, std::string_view text, Ink ink, int pitch);

    Size cell_;
    Size size_;
    std::shared_ptr<detail::Lettering> lettering_;  ///< Null if the characters are the cells of a map.
    Plane* plane_ = nullptr;
    bool priority_;
};

/// A demo's title at the top left and its controls on a dark band at the bottom. In `controls`,
/// what stands in [brackets] is a key: `add_caption(*this, "WAVE", "[←→] size  [↑↓] speed")`.
/// It gives the title's Text, which covers the screen, for more printing.
Text add_caption(Vram& vram, std::string_view title, std::string_view controls = {});

/// The text as an RGBA picture, clear around the letters. A row is 8 pixels high, and an outline adds 1 all round.
Image text_image(std::string_view text, Color color = white, TextEdge edge = TextEdge::shadow);
/// The same in any font. It grows to hold pixels that reach beyond their rows.
Image text_image(std::string_view text, const Font& font, Color color = white, TextEdge edge = TextEdge::none);

}  // namespace hblank
