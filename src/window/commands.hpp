#pragma once

#include <SDL.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace hblank {

// clang-format off
enum class Action : std::uint8_t {
    play, frame_back, frame_on, line_back, line_on, speed, oldest, newest,                  // The transport's.
    run_to_line, breakpoint, zoom_in, zoom_out, zoom_fit,                                   // The debugger's.
    undo, redo, save, export_loop,                                                          // The tuning view's.
    help, debugger, tune, crt, wide_pixels, fit, gif, fullscreen, screenshot, mute,
    restart_scene, restart_game, previous_demo, next_demo, back,  // The window's.
    first_panel,  ///< Eight more follow it.
    game_panel = first_panel + 9,
};
// clang-format on

/// What the window shows, as bits.
enum Mode : std::uint8_t {
    in_game = 1,
    in_demo_ring = 2,
    in_debugger = 4,
    in_finished_game = 8,
    in_art = 16,  ///< Comes with `in_game`.
    in_tuning = 32,
};

/// Something that a key does. The keys, the debugger's buttons and both help sheets all read this one table.
struct Command {
    Action action;
    unsigned modes;  ///< It works in any of these.
    const char* key_name;
    std::array<SDL_Keycode, 3> keys;  ///< As on a US keyboard.
    const char* help;
    const char* button = nullptr;  ///< Its label in a toolbar.
    bool repeats = false;
};

std::span<const Command> commands();

/// What the key asks for in these modes, on the keyboard layout in use.
std::optional<Action> action_of(const SDL_KeyboardEvent& event, unsigned modes);

}  // namespace hblank
