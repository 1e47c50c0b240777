#include "debugger/commands.hpp"

#include <algorithm>
#include <array>

namespace hblank::debugger {
namespace {

template <void (Stepper::*step)()>
void move(const Ui& ui) {
    ui.session.move(step);
}

template <int frame>
void seek(const Ui& ui) {
    ui.session.move([](Stepper& stepper) { stepper.seek(frame); });
}

void play_or_pause(const Ui& ui) { ui.session.set_playing(!ui.session.playing()); }

void run_to_line(const Ui& ui) {
    ui.session.move([line = ui.view.run_to_line](Stepper& stepper) { stepper.run_to_line(line); });
}

void next_speed(const Ui& ui) { ui.choices().speed = (ui.choices().speed + 1) % speeds.size(); }

void toggle_line_breakpoint(const Ui& ui) {
    ui.session.settle();
    const std::string text = "line=" + std::to_string(ui.line());
    const auto same = [&](const Breakpoint& breakpoint) { return breakpoint.text() == text; };
    if (std::erase_if(ui.choices().breakpoints, same) == 0 && ui.line() < ui.session.rom().height()) {
        ui.session.add_breakpoint(text);
    }
    ui.view.wanted_tab = Tab::breakpoints;
}

constexpr std::array table{
    Command{"P", "Play or pause", play_or_pause, SDLK_p},
    Command{",", "Back one frame", move<&Stepper::step_frame_back>, SDLK_COMMA, SDLK_LEFT, true},
    Command{".", "Finish this frame, or play the next", move<&Stepper::step_frame>, SDLK_PERIOD, SDLK_RIGHT, true},
    Command{"M", "Back one line", move<&Stepper::step_line_back>, SDLK_m, SDLK_UP, true},
    Command{"/", "Draw the next line", move<&Stepper::step_line>, SDLK_SLASH, SDLK_DOWN, true},
    Command{"R", "Run until the line in the box is drawn", run_to_line, SDLK_r, SDLK_UNKNOWN, true},
    Command{"O", "Slow motion, or watch the beam", next_speed, SDLK_o},
    Command{"Home", "Go to the oldest frame", seek<0>, SDLK_HOME},
    Command{"End", "Go to the newest frame", seek<INT_MAX>, SDLK_END},
    Command{"B", "Set or clear a breakpoint on this line", toggle_line_breakpoint, SDLK_b},
    Command{"=", "Zoom in", [](const Ui& ui) { ++ui.view.zoom_steps; }, SDLK_EQUALS, SDLK_PLUS},
    Command{"-", "Zoom out", [](const Ui& ui) { --ui.view.zoom_steps; }, SDLK_MINUS},
    Command{"0", "Fit the picture", [](const Ui& ui) { ui.view.zoom = 0; }, SDLK_0},
    Command{"H", "Show or hide this sheet", [](const Ui& ui) { ui.view.help = !ui.view.help; }, SDLK_h},
    Command{"F1", "Close the debugger and play on", [](const Ui& ui) { ui.view.close = true; }, SDLK_F1},
};

}  // namespace

std::span<const Command> commands() { return table; }

const Command& command_for(SDL_Keycode key) { return *std::ranges::find(table, key, &Command::key); }

bool run_key(const Ui& ui, const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = event.keysym.sym;
    if (key == SDLK_UNKNOWN || (event.keysym.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) != 0) return false;
    if (const SDL_Scancode place = event.keysym.scancode; place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        ui.view.wanted_tab = static_cast<Tab>(place - SDL_SCANCODE_1);
        return true;
    }
    const SDL_Keycode escape_key = ui.view.help ? SDLK_h : SDLK_F1;
    const auto* command = std::ranges::find_if(table, [&](const Command& each) {
        return each.key == (key == SDLK_ESCAPE ? escape_key : key) || (each.paused_key == key && !ui.session.playing());
    });
    if (command == table.end()) return false;
    if (event.repeat == 0 || command->repeats) command->run(ui);
    return true;
}

}  // namespace hblank::debugger
