#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "base/files.hpp"
#include "hblank/console.hpp"
#include "hblank/window_options.hpp"

namespace hblank {

/// What to give a Player.
struct PackedGame {
    std::shared_ptr<Console> console;
    WindowOptions window;
};

/// Makes the console of a game that is code, from the ROM's name.
using StartRom = std::function<std::shared_ptr<Console>(const std::string& name, const RomContext& context)>;

/// Starts the game whose manifest and files are in `data`. While its console lives, there is a Fence round that folder.
/// `given` are the user's options, which the manifest adds the title, the icon and the look to.
PackedGame open_packed_game(const Path& data, const StartRom& start_rom, const std::optional<InputLog>& replay = {},
                            const WindowOptions& given = {});

/// A player's StartRom. In the kit's own player it starts a built-in ROM or a script, and in one that `hblank pack` has
/// linked, the game's: see roms/.
std::shared_ptr<Console> start_linked_rom(const std::string& name, const RomContext& context);

}  // namespace hblank
