#include "hblank/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "effects/choices.hpp"
#include "effects/font.hpp"
#include "effects/lettering.hpp"
#include "hblank/error.hpp"

namespace hblank {
namespace {

constexpr int ink_count = static_cast<int>(ink_colors.size());

/// Every ink has its own two entries of one palette, and its own row of tiles.
int entry_of(GlyphPixel pixel, int ink) { return static_cast<int>(pixel) + (pixel >= GlyphPixel::upper ? 2 * ink : 0); }

Image font_sheet(TextEdge edge) {
    const int margin = glyph_margin(edge);
    const int side = glyph_side + 2 * margin;
    Image sheet{.size = {glyph_count * side, ink_count * side}};
    sheet.indices.resize(static_cast<std::size_t>(sheet.size.width) * sheet.size.height);
    sheet.palette.resize(entry_of(GlyphPixel::lower, ink_count - 1) + 1);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < sheet.size.width; ++x) {
            const GlyphPixel pixel = glyph_pixel(x / side, x % side - margin, y - margin, edge);
            for (int ink = 0; ink < ink_count; ++ink) {
                const int entry = entry_of(pixel, ink);
                sheet.indices[(ink * side + y) * sheet.size.width + x] = static_cast<std::uint8_t>(entry);
                sheet.palette[entry] = glyph_color(pixel, ink_colors[ink]);
            }
        }
    }
    return sheet;
}

Plane& add_text_map(Vram& vram, const std::string& name, Size cells, TextEdge edge) {
    const int margin = glyph_margin(edge);
    Bitmap& sheet = vram.add_bitmap(font_sheet(edge));
    std::vector<Tile> tiles = cut_tiles(sheet, {.tile = {glyph_side + 2 * margin, glyph_side + 2 * margin}});
    for (Tile& tile : tiles) tile.offset = {-margin, margin};
    Tileset& font = vram.add_tileset(std::move(tiles));
    sheet.name = sheet.palette().name = font.name = "font";

    TileMap& map = vram.add_map(font, {.columns = cells.width, .rows = cells.height, .cell = {glyph_side, glyph_side}});
    map.name = name;
    Plane& plane = vram.add_plane(map);
    plane.set_edge(Edge::clear);
    return plane;
}

int cells_or_fit(int asked, int screen, int cell) { return asked > 0 ? asked : std::max(screen / cell, 1); }

int nearest_int(std::int64_t value) { return static_cast<int>(std::clamp<std::int64_t>(value, INT_MIN, INT_MAX)); }

}  // namespace

Text::Text(Vram& vram, const TextOptions& options)
    : cell_(options.in_pixels ? Size{1, 1} : options.font.cell()),
      size_{cells_or_fit(options.columns, vram.width(), cell_.width),
            cells_or_fit(options.rows, vram.height(), cell_.height)},
      priority_(options.priority) {
    const bool built_in = Typeface::of(options.font) == nullptr;
    const TextEdge edge = options.edge.value_or(built_in ? TextEdge::shadow : TextEdge::none);
    checked_choice("text edge", edge, TextEdge::outline);
    if (built_in && !options.in_pixels) {
        plane_ = &add_text_map(vram, options.name, size_, edge);
        return;
    }
    const auto pixels = [](int asked, int cell, int screen) {
        return asked > 0 ? nearest_int(std::int64_t{asked} * cell) : screen;
    };
    const Size size{pixels(options.columns, cell_.width, vram.width()),
                    pixels(options.rows, cell_.height, vram.height())};
    lettering_ = std::make_shared<detail::Lettering>(vram, size, built_in ? built_in_as_font() : options.font, edge);
    Bitmap& bitmap = lettering_->bitmap();
    bitmap.name = options.name;
    if (bitmap.indexed()) bitmap.palette().name = options.name;
    plane_ = &add_overlay(bitmap, priority_);
}

void Text::put(int column, int row, int glyph, Ink ink) {
    if (!Rect{0, 0, columns(), rows()}.contains({column, row})) return;
    const Cell cell =
        glyph == 0 ? Cell{}
                   : Cell{.tile = checked_choice("ink", ink, Ink::pink) * glyph_count + glyph, .priority = priority_};
    if (plane_->map().cell(column, row) != cell) plane_->map().set(column, row, cell);
}

int Text::row_step() const { return lettering_ ? lettering_->font().cell().height / cell_.height : 1; }

int Text::print_row(int column, int row, std::string_view text, Ink ink, int pitch) {
    if (!lettering_) {
        for (; !text.empty() && column < INT_MAX; ++column) put(column, row, take_glyph(text), ink);
        return column;
    }
    checked_choice("ink", ink, Ink::pink);
    const std::int64_t x = std::int64_t{column} * cell_.width;
    const std::int64_t end = lettering_->print(x, std::int64_t{row} * cell_.height, x, text, ink, pitch);
    return nearest_int(column + (end - x + cell_.width - 1) / cell_.width);
}

int Text::print(int column, int row, std::string_view text, Ink ink) {
    int next = column;
    for (; row <= rows(); row += row_step()) {
        next = print_row(column, row, take_row(text), ink, 0);
        if (text.empty()) break;
    }
    return next;
}

int Text::print_number(int column, int row, std::int64_t number, int width, Ink ink, char fill) {
    constexpr int most_digits = 20;
    std::array<char, most_digits> buffer{};
    std::string_view digits(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr);
    const int pitch = lettering_ ? lettering_->font().cell().width : 0;
    int missing = std::clamp(width, 0, columns()) - static_cast<int>(digits.size());
    if (number < 0 && fill == '0') {
        column = print_row(column, row, "-", ink, pitch);
        digits.remove_prefix(1);
    }
    for (; missing > 0; --missing) column = print_row(column, row, {&fill, 1}, ink, pitch);
    return print_row(column, row, digits, ink, pitch);
}

void Text::print_centered(int row, std::string_view text, Ink ink) {
    for (; row <= rows(); row += row_step()) {
        const std::string_view words = take_row(text);
        if (lettering_) {
            checked_choice("ink", ink, Ink::pink);
            constexpr std::int64_t middle = INT64_MIN;  // The anchor of every centred row.
            const int spare = lettering_->bitmap().size().width - lettering_->font().measure(words).width;
            lettering_->print(spare / 2, std::int64_t{row} * cell_.height, middle, words, ink);
        } else {
            print((columns() - count_glyphs(words)) / 2, row, words, ink);
        }
        if (text.empty()) break;
    }
}

void Text::clear() {
    if (lettering_) return lettering_->clear(INT_MIN / 2, INT_MAX);
    for (int row = 0; row < rows(); ++row) clear_row(row);
}

void Text::clear_row(int row) {
    if (lettering_) return lettering_->clear(std::int64_t{row} * cell_.height, cell_.height);
    for (int column = 0; column < columns(); ++column) put(column, row, 0, Ink::plain);
}

void Text::set_ink(Ink ink, Color color) {
    checked_choice("ink", ink, Ink::pink);
    if (lettering_) return lettering_->set_ink(ink, color);
    for (const GlyphPixel pixel : {GlyphPixel::upper, GlyphPixel::lower}) {
        plane_->palette()[entry_of(pixel, static_cast<int>(ink))] = glyph_color(pixel, color);
    }
}

Image text_image(std::string_view text, Color color, TextEdge edge) {
    checked_choice("text edge", edge, TextEdge::outline);
    const Size size = Font().measure(text);
    const auto pixels = [edge](int length) {
        return std::int64_t{std::max(length, glyph_side)} + 2 * glyph_margin(edge);
    };
    const std::int64_t width = pixels(size.width);
    const std::int64_t height = pixels(size.height);
    check_text_size(width, height);
    Image image{.size = {static_cast<int>(width), static_cast<int>(height)}};
    image.colors.assign(static_cast<std::size_t>(width * height), transparent);
    for (int y = 0; !text.empty(); y += glyph_side) draw_row(image, {0, y}, take_row(text), color, edge);
    return image;
}

Image text_image(std::string_view text, const Font& font, Color color, TextEdge edge) {
    if (Typeface::of(font) == nullptr) return text_image(text, color, edge);
    checked_choice("text edge", edge, TextEdge::outline);
    return lettered_image(text, font, color, edge);
}

}  // namespace hblank
