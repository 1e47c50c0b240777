#pragma once

// The main loop, for a game with a `main` of its own:
//
//     int main() { return hblank::run<Sea>({.title = "Sea"}); }

#include "hblank/console.hpp"
#include "hblank/window_options.hpp"

namespace hblank {

/// Plays a ROM in a window until that is closed, and returns an exit code. Errors go to standard error.
/// The ROM's files are looked for in the context's folders, beside the program, then beside its source.
int run(const RomType& type, const WindowOptions& options = {}, RomContext context = {});

template <class T>
int run(const WindowOptions& options = {}, CodePlace place = CodePlace::here()) {
    return run(rom_type<T>(place), options);
}

}  // namespace hblank
