#include "status_bar.hpp"

#include "field.hpp"

namespace rekka {
namespace {

using hblank::Ink;

constexpr int first_row_line = field_height + 5;
constexpr int second_row_line = field_height + 16;
constexpr hblank::Rect gauge{170, 6, 78, 5};

}  // namespace

StatusBar::StatusBar(hblank::Rom& rom, hblank::Plane& ground)
    : rom_(rom),
      ground_(ground),
      panel_(load_picture(rom, "panel")),
      text_(rom, {.name = "status", .rows = 2, .edge = hblank::TextEdge::none}) {
    text_.plane().visible = false;
    rom.add_handler("status bar split", [this](int line) { split(line); }, {field_height, second_row_line});
}

void StatusBar::split(int line) {
    if (line == field_height) {
        for (hblank::Plane& plane : rom_.planes()) plane.visible = false;
        rom_.show_sprites = false;
        rom_.screen_brightness = 1;
        static_cast<hblank::PlaneRegisters&>(ground_) = {.scroll_y = -line, .source = &panel_};
    }
    // The rows of text are drawn further apart than they are stored.
    hblank::Plane& letters = text_.plane();
    letters.visible = (line >= first_row_line && line < first_row_line + hblank::glyph_side) || line == second_row_line;
    if (line == first_row_line) letters.show_row(0);
    if (line == second_row_line) letters.show_row(hblank::glyph_side);
}

void StatusBar::show(const Player& player, const Status& status) {
    text_.print_number(1, 0, player.score, 8, Ink::yellow);
    const Ink chain = status.multiplier > 1 ? Ink::orange : Ink::grey;
    text_.print_number(text_.print(10, 0, "x", chain), 0, status.multiplier, 1, chain);
    text_.print_number(15, 0, player.lives);
    text_.print_number(19, 0, player.bombs);
    fill_gauge(static_cast<int>(std::ceil(status.gauge * gauge.width)));

    int column = 1;
    const auto control = [&](std::string_view key, std::string_view use) {
        column = text_.print(text_.print(column, 1, key, Ink::yellow), 1, use, Ink::grey);
    };
    if (status.invite) {
        control("←→↑↓", " TAKE OVER   ");
    } else {
        control("Z", " FIRE  ");
        control("X", " BOMB   ");
    }
    control("C", " RASTER ");
    text_.print(column, 1, status.raster ? "ON  " : "OFF ", status.raster ? Ink::green : Ink::red);
}

void StatusBar::fill_gauge(int length) {
    constexpr int empty_entry = 27;
    constexpr std::array entries{21, 22, 20, 13, 12};
    while (gauge_length_ != length) {
        const bool filling = gauge_length_ < length;
        const int x = filling ? gauge_length_++ : --gauge_length_;
        for (int y = 0; y < gauge.height; ++y) panel_.set(gauge.x + x, gauge.y + y, filling ? entries[y] : empty_entry);
    }
}

}  // namespace rekka
