#include "window/commands.hpp"

#include <algorithm>
#include <string_view>

namespace hblank {
namespace {

constexpr unsigned anywhere = in_game | in_debugger;
constexpr unsigned in_any_game = in_game | in_finished_game;

// clang-format off
constexpr std::array command_table{
    Command{Action::play, anywhere | in_tuning, "P", {SDLK_p, SDLK_PAUSE}, "Play or pause", "Play"},
    Command{Action::frame_back, in_debugger, ",", {SDLK_COMMA, SDLK_LEFT}, "Back one frame", "Frame", true},
    Command{Action::frame_on, anywhere, ".", {SDLK_PERIOD, SDLK_RIGHT, SDLK_KP_PERIOD}, "Next frame", "Frame", true},
    Command{Action::line_back, in_debugger, "M", {SDLK_m, SDLK_UP}, "Back one line", "Line", true},
    Command{Action::line_on, anywhere, "/", {SDLK_SLASH, SDLK_DOWN, SDLK_KP_DIVIDE}, "Next line", "Line", true},
    Command{Action::run_to_line, in_debugger, "R", {SDLK_r}, "Run to the line in the box", "Run to line", true},
    Command{Action::speed, in_debugger, "O", {SDLK_o}, "Slow motion, or watch the beam", "Speed"},
    Command{Action::oldest, in_debugger, "Home", {SDLK_HOME}, "Go to the oldest frame"},
    Command{Action::newest, in_debugger, "End", {SDLK_END}, "Go to the newest frame"},
    Command{Action::breakpoint, in_debugger, "B", {SDLK_b}, "Set or clear a breakpoint on this line"},
    Command{Action::zoom_in, in_debugger, "=", {SDLK_EQUALS, SDLK_PLUS, SDLK_KP_PLUS}, "Zoom in"},
    Command{Action::zoom_out, in_debugger, "-", {SDLK_MINUS, SDLK_KP_MINUS}, "Zoom out"},
    Command{Action::zoom_fit, in_debugger, "0", {SDLK_0}, "Fit the picture"},
    Command{Action::first_panel, in_debugger, "1 to 9", {SDLK_1}, "Show a panel"},
    Command{Action::game_panel, in_debugger, "Q", {SDLK_q}, "Show the game's sounds and variables"},
    Command{Action::help, in_debugger, "H", {SDLK_h, SDLK_F2}, "Show or hide this sheet", "Help"},
    Command{Action::undo, in_tuning, "Z", {SDLK_z}, "Undo a step", "Undo", true},
    Command{Action::redo, in_tuning, "Y", {SDLK_y}, "Do it again", "Redo", true},
    Command{Action::save, in_tuning, "S", {SDLK_s}, "Save the set-up", "Save"},
    Command{Action::export_loop, in_tuning, "E", {SDLK_e}, "Export one loop", "Export"},
    Command{Action::tune, in_tuning, "T", {SDLK_t, SDLK_ESCAPE}, "Show the picture alone", "Close"},
    Command{Action::tune, in_art, "T", {SDLK_t}, "Tune effects, and export"},
    Command{Action::debugger, in_game | in_tuning, "F1", {SDLK_F1}, "Debugger"},
    Command{Action::debugger, in_debugger, "F1", {SDLK_F1}, "Close the debugger and play on", "Close"},
    Command{Action::help, in_game, "F2", {SDLK_F2}, "These keys"},
    Command{Action::crt, in_any_game, "F3", {SDLK_F3}, "CRT look"},
    Command{Action::wide_pixels, in_any_game, "F4", {SDLK_F4}, "8:7 pixels"},
#ifndef __EMSCRIPTEN__  // A browser reloads the page.
    Command{Action::fit, in_any_game, "F5", {SDLK_F5}, "Fill the window"},
#endif
    Command{Action::restart_scene, anywhere, "F6", {SDLK_F6}, "Restart the scene"},
    Command{Action::restart_game, anywhere, "F7", {SDLK_F7}, "Restart the game"},
    Command{Action::mute, in_any_game, "F8 or M", {SDLK_F8, SDLK_m}, "Mute"},
    Command{Action::mute, in_debugger, "F8", {SDLK_F8}, "Mute"},
    Command{Action::gif, anywhere, "F9", {SDLK_F9}, "Record a GIF"},
    Command{Action::fullscreen, anywhere | in_finished_game | in_tuning, "F11", {SDLK_F11}, "Fullscreen"},
    Command{Action::screenshot, anywhere | in_tuning, "F12", {SDLK_F12}, "Screenshot"},
    Command{Action::previous_demo, in_demo_ring, "Page Up", {SDLK_PAGEUP}, "The demo before"},
    Command{Action::next_demo, in_demo_ring, "Page Down", {SDLK_PAGEDOWN}, "The next demo"},
#ifndef __EMSCRIPTEN__  // A page does not quit.
    Command{Action::back, in_game, "Esc", {SDLK_ESCAPE}, "Quit"},
#endif
    Command{Action::back, in_debugger, "Esc", {SDLK_ESCAPE}, "Close this sheet, or the debugger"},
};
// clang-format on

bool is_letter(SDL_Keycode key) { return key >= SDLK_a && key <= SDLK_z; }

/// What the key at that place is on a US keyboard.
SDL_Keycode us_key(SDL_Scancode place) {
    // SDL numbers the letters, the digits and then the signs in a row.
    constexpr std::string_view keys = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./";
    const auto at = static_cast<std::size_t>(place - SDL_SCANCODE_A);
    return at < keys.size() ? SDL_Keycode{keys[at]} : SDL_Keycode{SDLK_UNKNOWN};
}

/// SDL names a key by what it types without Shift. These are the signs of commands that some layouts put above another.
SDL_Keycode shifted_sign(SDL_Keycode key) {
    switch (key) {
        case SDLK_0:      // German, Spanish, Italian and the Nordic layouts
        case SDLK_MINUS:  // Japanese
            return SDLK_EQUALS;
        case SDLK_7:          // German and the others
        case SDLK_COLON:      // French
        case SDLK_BACKSLASH:  // Russian
            return SDLK_SLASH;
        case SDLK_SEMICOLON:  // French
            return SDLK_PERIOD;
        default:
            return SDLK_UNKNOWN;
    }
}

/// What the key may mean, the likeliest first: the sign that it types, and then its place.
std::array<SDL_Keycode, 3> meanings_of(const SDL_Keysym& key) {
    if ((key.mod & KMOD_LALT) != 0) return {key.sym == SDLK_RETURN ? SDLK_F11 : SDLK_UNKNOWN};
    if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) return {};
    const SDL_Keycode place = us_key(key.scancode);
    const SDL_Keycode shifted = (key.mod & KMOD_SHIFT) != 0 ? shifted_sign(key.sym) : SDLK_UNKNOWN;
    // Where the digits need Shift, as in French, their row stands for them with or without it.
    const SDL_Keycode home_key = SDL_GetKeyFromScancode(SDL_SCANCODE_A);
    if (place >= SDLK_0 && place <= SDLK_9 && (home_key == SDLK_q || key.sym != place)) return {place};
    // A keyboard for another script, such as Russian, has the US signs printed on it too.
    if (place != SDLK_UNKNOWN && home_key > 0x24f) return {shifted, place};
    return {shifted, key.sym, is_letter(key.sym) ? SDLK_UNKNOWN : place};
}

}  // namespace

std::span<const Command> commands() { return command_table; }

std::optional<Action> action_of(const SDL_KeyboardEvent& event, unsigned modes) {
    // People are used to Ctrl+Z and Ctrl+S in an editor.
    SDL_Keysym pressed = event.keysym;
    if ((modes & in_tuning) != 0) pressed.mod &= static_cast<Uint16>(~(KMOD_CTRL | KMOD_GUI) & 0xFFFF);
    for (const SDL_Keycode key : meanings_of(pressed)) {
        const int panel = key > SDLK_1 && key <= SDLK_9 ? key - SDLK_1 : 0;
        for (const Command& command : command_table) {
            const bool matches = key != SDLK_UNKNOWN && std::ranges::count(command.keys, key - panel) > 0;
            if (!matches || (command.modes & modes) == 0) continue;
            if (event.repeat != 0 && !command.repeats) return {};
            return static_cast<Action>(static_cast<int>(command.action) + panel);
        }
    }
    return {};
}

}  // namespace hblank
