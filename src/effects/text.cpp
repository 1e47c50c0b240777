#include "hblank/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "effects/choices.hpp"
#include "effects/font.hpp"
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

Plane& add_text_plane(Vram& vram, const TextOptions& options) {
    checked_choice("text edge", options.edge, TextEdge::outline);
    const int margin = glyph_margin(options.edge);
    Bitmap& sheet = vram.add_bitmap(font_sheet(options.edge));
    std::vector<Tile> tiles = cut_tiles(sheet, {.tile = {glyph_side + 2 * margin, glyph_side + 2 * margin}});
    for (Tile& tile : tiles) tile.offset = {-margin, margin};
    Tileset& font = vram.add_tileset(std::move(tiles));
    sheet.name = sheet.palette().name = font.name = "font";

    const auto cells = [](int asked, int fit) { return asked > 0 ? asked : std::max(fit, 1); };
    TileMap& map = vram.add_map(font, {.columns = cells(options.columns, vram.width() / glyph_side),
                                       .rows = cells(options.rows, vram.height() / glyph_side),
                                       .cell = {glyph_side, glyph_side}});
    map.name = options.name;
    Plane& plane = vram.add_plane(map);
    plane.set_edge(Edge::clear);
    return plane;
}

}  // namespace

Text::Text(Vram& vram, const TextOptions& options)
    : plane_(&add_text_plane(vram, options)), priority_(options.priority) {}

void Text::put(int column, int row, int glyph, Ink ink) {
    if (!Rect{0, 0, columns(), rows()}.contains({column, row})) return;
    const Cell cell =
        glyph == 0 ? Cell{}
                   : Cell{.tile = checked_choice("ink", ink, Ink::pink) * glyph_count + glyph, .priority = priority_};
    if (plane_->map().cell(column, row) != cell) plane_->map().set(column, row, cell);
}

int Text::print(int column, int row, std::string_view text, Ink ink) {
    int next = column;
    for (; !text.empty() && row < rows(); ++row) {
        next = column;
        for (auto rest = take_row(text); !rest.empty() && next < INT_MAX; ++next) put(next, row, take_glyph(rest), ink);
    }
    return next;
}

int Text::print_number(int column, int row, std::int64_t number, int width, Ink ink, char fill) {
    std::array<char, 20> buffer{};
    std::string_view digits(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr);
    int missing = std::clamp(width, 0, columns()) - static_cast<int>(digits.size());
    if (number < 0 && fill == '0') {
        column = print(column, row, "-", ink);
        digits.remove_prefix(1);
    }
    for (; missing > 0; --missing) column = print(column, row, {&fill, 1}, ink);
    return print(column, row, digits, ink);
}

void Text::print_centered(int row, std::string_view text, Ink ink) {
    for (; !text.empty() && row < rows(); ++row) {
        const std::string_view words = take_row(text);
        print((columns() - count_glyphs(words)) / 2, row, words, ink);
    }
}

void Text::clear() {
    for (int row = 0; row < rows(); ++row) clear_row(row);
}

void Text::clear_row(int row) {
    for (int column = 0; column < columns(); ++column) put(column, row, 0, Ink::plain);
}

void Text::set_ink(Ink ink, Color color) {
    for (const GlyphPixel pixel : {GlyphPixel::upper, GlyphPixel::lower}) {
        plane_->palette()[entry_of(pixel, checked_choice("ink", ink, Ink::pink))] = glyph_color(pixel, color);
    }
}

Image text_image(std::string_view text, Color color, TextEdge edge) {
    checked_choice("text edge", edge, TextEdge::outline);
    const Size cells = measure_text(text);
    const auto pixels = [edge](int count) {
        return std::max(count, 1) * std::int64_t{glyph_side} + 2 * glyph_margin(edge);
    };
    const std::int64_t width = pixels(cells.width);
    const std::int64_t height = pixels(cells.height);
    if (std::max(width, height) > limits::screen_side) {
        throw Error("the text would be more than " + std::to_string(limits::screen_side) + " pixels across or down");
    }
    Image image{.size = {static_cast<int>(width), static_cast<int>(height)}};
    image.colors.assign(static_cast<std::size_t>(width * height), transparent);
    for (int y = 0; !text.empty(); y += glyph_side) draw_row(image, {0, y}, take_row(text), color, edge);
    return image;
}

}  // namespace hblank
