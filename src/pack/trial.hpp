#pragma once

#include <vector>

#include "base/canvas.hpp"
#include "pack/files/layout.hpp"
#include "packed/game.hpp"

// Running a game, before it is packed and after.
namespace hblank::pack {

/// Runs it through its input, or for ten seconds if that is longer, and gives three of its frames, in order.
/// Art is given a tenth of a second, since it loads nothing later.
std::vector<Canvas> try_game(Console& console, bool is_code);

/// Starts the game from its data alone and runs it over the input. Then it finds each name that the game may ask for,
/// and loads each picture, sheet and map that the run did not. Returns the run's frames.
std::vector<Canvas> try_packed_game(const Path& data, const StartRom& start_rom, const InputLog& input, bool is_code,
                                    const GameFiles& files, const Layout& layout);

}  // namespace hblank::pack
