#pragma once

#include <optional>
#include <span>
#include <string>

#include "hblank/console.hpp"

// Each game's saved values between runs. `game` is any text that tells it from other games.
// docs/sound-and-saves.md describes the format.
namespace hblank {

/// None if they cannot be read. It changes nothing, and update_saves() gives the reason.
SavedValues read_saves(const std::string& game);

/// Makes these changes to the values as they are now, which another run may have changed. A damaged file is first
/// set aside. Returns what to tell the user, if anything: values that cannot be kept do not end the game.
std::string update_saves(const std::string& game, std::span<const FrameOutput::Save> changes);

/// Readies a context for a window. A replay starts with its own values, and leaves the user's alone.
void give_saves(RomContext& context, const std::string& game, const std::optional<InputLog>& replay);

}  // namespace hblank
