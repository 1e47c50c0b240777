#pragma once

// The main loop, for a game with a `main` of its own:
//
//     int main() { return hblank::run<Sea>({.title = "Sea"}); }

#include <optional>
#include <string>
#include <vector>

#include "hblank/console.hpp"

namespace hblank {

struct WindowOptions {
    std::string title = "hblank";
    int scale = 0;     ///< The first zoom. 0 picks one to suit the desktop.
    bool fit = false;  ///< Fills the window, instead of zooming by a whole number.
    bool fullscreen = false;
    bool crt = false;
    bool famicom_pixels = false;  ///< 8:7.

    bool debug = false;                         ///< Starts paused, in the debugger if it is built. F1 opens it too.
    std::vector<std::string> breakpoints = {};  ///< As for `--break`.

    int frame = 0;                       ///< Where to start.
    std::optional<int> line = {};        ///< Starts paused once this line of that frame is drawn.
    std::optional<int> quit_after = {};  ///< In frames, paused ones included.
    std::string record = {};             ///< Files of input, as for `--record` and `--replay`.
    std::string replay = {};
};

/// Plays a ROM in a window until that is closed, and returns an exit code. Errors go to standard error.
/// The ROM's files are looked for in the context's folders, beside the program, then beside its source.
int run(const RomType& type, const WindowOptions& options = {}, RomContext context = {});

template <class T>
int run(const WindowOptions& options = {}, CodePlace place = CodePlace::here()) {
    return run(rom_type<T>(place), options);
}

}  // namespace hblank
