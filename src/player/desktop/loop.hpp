#pragma once

#include <functional>
#include <memory>

#include "player/player.hpp"

// What a desktop program does with a Player.
namespace hblank {

/// Drives one until its window is closed.
void play(std::shared_ptr<Console> console, const WindowOptions& options, Tools tools = {});

/// Runs the whole of a game, and returns its exit code. An error goes to standard error, and for a finished game that
/// has no terminal to a window as well. `work` may change the options.
int run_game(const WindowOptions& options, const std::function<void()>& work);

}  // namespace hblank
