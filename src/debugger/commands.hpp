#pragma once

#include <SDL.h>

#include <span>

#include "debugger/ui.hpp"

namespace hblank::debugger {

/// Something that a key does. The keys, the toolbar and the help sheet all read this one table.
struct Command {
    const char* key_name;
    const char* help;
    void (*run)(const Ui& ui);
    SDL_Keycode key;
    SDL_Keycode paused_key = SDLK_UNKNOWN;  ///< It is the game's while the game plays.
    bool repeats = false;
};

std::span<const Command> commands();

/// The key must be one of the table's.
const Command& command_for(SDL_Keycode key);

/// Returns whether the key is the debugger's.
bool run_key(const Ui& ui, const SDL_KeyboardEvent& event);

}  // namespace hblank::debugger
