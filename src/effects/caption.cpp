#include <algorithm>

#include "effects/font.hpp"
#include "hblank/text.hpp"

namespace hblank {
namespace {

void print_controls(Text& text, int row, std::string_view controls) {
    const auto brackets = std::ranges::count(controls, '[') + std::ranges::count(controls, ']');
    int column = std::max(text.columns() - count_glyphs(controls) + static_cast<int>(brackets), 0) / 2;
    for (bool key = false; !controls.empty();) {
        const auto end = std::min(controls.find_first_of("[]"), controls.size());
        column = text.print(column, row, controls.substr(0, end), key ? Ink::yellow : Ink::plain);
        key = controls.substr(end).starts_with('[');
        controls.remove_prefix(std::min(end + 1, controls.size()));
    }
}

void add_controls(Vram& vram, std::string_view controls) {
    constexpr int row_height = 10;
    const int rows = measure_text(controls).height;
    const int top = vram.height() - rows * row_height - 1;

    const Image shade{.size = {vram.width(), 1}, .colors = std::vector(vram.width(), rgb(8, 4, 24, 150))};
    vram.add_plane(vram.add_bitmap(shade), "controls band").lines.first = top - 3;

    // Row 0 stays empty, to hold the top of the next row's outline.
    Text text(
        vram,
        {.name = "controls", .rows = rows + 1, .row_height = row_height, .edge = TextEdge::outline, .priority = true});
    text.plane().scroll_y = row_height - top;
    for (int row = 1; row <= rows; ++row) print_controls(text, row, take_row(controls));
}

}  // namespace

Text add_caption(Vram& vram, std::string_view title, std::string_view controls) {
    if (!controls.empty()) add_controls(vram, controls);
    Text text(vram, {.name = "caption", .edge = TextEdge::outline, .priority = true});
    text.print(1, 1, title, Ink::yellow);
    return text;
}

}  // namespace hblank
