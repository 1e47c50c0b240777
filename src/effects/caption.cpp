#include <algorithm>

#include "effects/font.hpp"
#include "effects/lettering.hpp"
#include "hblank/error.hpp"
#include "hblank/text.hpp"

namespace hblank {
namespace {

void draw_controls(Image& band, int y, std::string_view controls) {
    const auto brackets = std::ranges::count(controls, '[') + std::ranges::count(controls, ']');
    const int spare = band.size.width / glyph_side - count_glyphs(controls) + static_cast<int>(brackets);
    int x = std::max(spare, 0) / 2 * glyph_side - glyph_margin(TextEdge::outline);
    for (bool key = false; !controls.empty();) {
        const auto end = std::min(controls.find_first_of("[]"), controls.size());
        const Color ink = ink_colors[static_cast<int>(key ? Ink::yellow : Ink::plain)];
        x = draw_row(band, {x, y}, controls.substr(0, end), ink, TextEdge::outline);
        key = controls.substr(end).starts_with('[');
        controls.remove_prefix(std::min(end + 1, controls.size()));
    }
}

void add_controls(Vram& vram, std::string_view controls) {
    constexpr int row_height = 10;
    constexpr int padding = 2;
    const int rows = Font().measure(controls).height / glyph_side;
    if (rows > limits::screen_side / row_height) throw Error("the controls have more rows than any screen holds");
    Image band{.size = {vram.width(), rows * row_height + 2 * padding}};
    band.colors.assign(static_cast<std::size_t>(band.size.width) * band.size.height, rgb(8, 4, 24, 150));
    for (int y = padding; !controls.empty(); y += row_height) draw_controls(band, y, take_row(controls));

    Bitmap& bitmap = vram.add_bitmap(band);
    bitmap.name = "controls";
    add_overlay(bitmap, true).scroll_y = band.size.height - vram.height();
}

}  // namespace

Text add_caption(Vram& vram, std::string_view title, std::string_view controls) {
    if (!controls.empty()) add_controls(vram, controls);
    Text text(vram, {.name = "caption", .edge = TextEdge::outline, .priority = true});
    text.print(1, 1, title, Ink::yellow);
    return text;
}

}  // namespace hblank
