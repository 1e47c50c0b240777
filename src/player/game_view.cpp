#include "player/game_view.hpp"

#include <fmt/format.h>

#include "base/look/stopped_frame.hpp"
#include "window/controls.hpp"
#include "window/note_text.hpp"

namespace hblank {
namespace {

constexpr Color problem_box{110, 0, 16, 235};

std::string scroll_table(const std::vector<Scroll>& scrolls) {
    constexpr std::size_t most_rows = 8;
    std::string rows = scrolls.empty() ? "" : fmt::format("{:<11} {:>9} {:>9}\n", "plane", "scroll_x", "scroll_y");
    for (std::size_t at = 0; at < scrolls.size(); ++at) {
        if (at == most_rows) return rows + fmt::format("and {} more planes\n", scrolls.size() - at);
        const auto& [plane, position] = scrolls[at];
        rows += fmt::format("{:<11.11} {:9.2f} {:9.2f}\n", plane, position.x, position.y);
    }
    return rows;
}

std::string key_sheet(unsigned modes) {
    const auto keys = [](int player, std::initializer_list<Button> buttons) {
        std::string labels;
        for (const Button button : buttons) labels += " " + Controls::key_label(player, button);
        return labels;
    };
    std::string sheet =
        fmt::format("Player 1   arrows,{}\n           Enter, Tab\nPlayer 2  {},{}\n",
                    keys(0, {Button::a, Button::b, Button::x, Button::y}),
                    keys(1, {Button::up, Button::left, Button::down, Button::right}), keys(1, {Button::a, Button::b}));
    for (const Command& command : commands()) {
        if ((command.modes & modes) != 0) sheet += fmt::format("\n{:<10} {}", command.key_name, command.help);
    }
    return sheet;
}

}  // namespace

std::string last_drawn(const Ppu& ppu) {
    if (ppu.line() > 0) return fmt::format("frame {}, line {}", ppu.frame(), ppu.line() - 1);
    return ppu.frame() > 0 ? fmt::format("frame {}, line {}", ppu.frame() - 1, ppu.height() - 1) : "the start";
}

bool GameView::needs_draw() { return transport_.playing() && !same_pixels(transport_.rom().picture(), shown_); }

std::vector<Action> GameView::draw() {
    const Rom& rom = transport_.rom();
    shown_ = picture();
    screen_.draw_picture(shown_, rom.line());
    if (modes_ == in_finished_game) return {};
    if (shows_help) {
        screen_.draw_note(key_sheet(modes_), Screen::Side::top);
        return {};
    }
    const std::string trouble = problem.empty() && transport_.stop() ? transport_.stop()->message : problem;
    screen_.draw_note(abridged(trouble), Screen::Side::top, problem_box);
    if (transport_.playing()) return {};
    // The note keeps away from the beam.
    const bool on_top = rom.line() > rom.height() / 2 && trouble.empty();
    screen_.draw_note(
        "Paused after " + last_drawn(rom) + "\n" + scroll_table(transport_.scrolls()) + "P play  . frame  / line",
        on_top ? Screen::Side::top : Screen::Side::bottom);
    return {};
}

Canvas GameView::picture() {
    const Rom& rom = transport_.rom();
    Canvas canvas(rom.picture());
    if (rom.line() > 0) dim_undrawn(canvas.rows(), rom.line());
    return canvas;
}

}  // namespace hblank
