#include "player/game_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/look/stopped_frame.hpp"
#include "base/words.hpp"
#include "console/keys.hpp"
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

/// Such as "a:Z/Space b:X", for the buttons from `first` to `last` that have keys.
std::string keys_of(const Rom& rom, int player, Button first, Button last) {
    std::string row;
    for (auto button = static_cast<int>(first); button <= static_cast<int>(last); ++button) {
        std::string labels;
        for (const KeyBinding& binding : rom.key_bindings()) {
            if (binding.player != player || binding.button != static_cast<Button>(button)) continue;
            labels += (labels.empty() ? "" : "/") + Controls::key_label(binding.key);
        }
        if (labels.empty()) continue;
        row += first == Button::left ? " " + labels : fmt::format(" {}:{}", split(pad_names)[button], labels);
    }
    return row;
}

std::string key_sheet(const Rom& rom, unsigned modes) {
    std::string sheet;
    for (int player = 0; player < player_count; ++player) {
        std::string title = fmt::format("Player {}", player + 1);
        for (const auto& [first, last] : {std::pair(Button::left, Button::down), std::pair(Button::a, Button::y),
                                          std::pair(Button::start, Button::select)}) {
            const std::string row = keys_of(rom, player, first, last);
            if (!row.empty()) sheet += fmt::format("{:<10}{}\n", std::exchange(title, {}), row);
        }
    }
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

bool GameView::needs_draw() {
    if (!transport_.playing() || compared_ == transport_.frames_drawn()) return false;
    if (!same_pixels(transport_.rom().picture(), shown_)) return true;
    compared_ = transport_.frames_drawn();
    return false;
}

std::vector<Action> GameView::draw() {
    const Rom& rom = transport_.rom();
    shown_ = picture();
    screen_.draw_picture(shown_, rom.line());
    if (modes == in_finished_game) return {};
    if (shows_help) {
        screen_.draw_note(key_sheet(rom, modes), Screen::Side::top);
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

PointerState GameView::pointer(PointerState mouse) {
    if (mouse == PointerState{}) return {};
    const Size size = transport_.rom().screen_size();
    const Point pixel = screen_.pixel_at(mouse.position, size);
    const Point nearest{std::clamp(pixel.x, 0, size.width - 1), std::clamp(pixel.y, 0, size.height - 1)};
    return {nearest, mouse.buttons, mouse.on_screen && nearest == pixel};
}

Canvas GameView::picture() {
    const Rom& rom = transport_.rom();
    Canvas canvas(rom.picture());
    if (rom.line() > 0) dim_undrawn(canvas.rows(), rom.line());
    return canvas;
}

}  // namespace hblank
