#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hblank {

struct WindowOptions {
    std::string title = "hblank";
    int scale = 0;     ///< The first zoom. 0 picks one to suit the desktop.
    bool fit = false;  ///< Fills the window, instead of zooming by a whole number.
    bool fullscreen = false;
    bool crt = false;
    bool famicom_pixels = false;  ///< 8:7.
    bool muted = false;

    bool debug = false;                         ///< Starts paused, in the debugger if it is built. F1 opens it too.
    std::vector<std::string> breakpoints = {};  ///< As for `--break`.

    int frame = 0;                       ///< Where to start.
    std::optional<int> line = {};        ///< Starts paused once this line of that frame is drawn.
    std::optional<int> quit_after = {};  ///< In frames, paused ones included.
    std::string record = {};             ///< Files of input, as for `--record` and `--replay`.
    std::string replay = {};

    /// False for a finished game. Only the keys for fullscreen, the look and muting then work, dropped files are
    /// ignored, and an error is shown in a window unless there is a terminal to show it in.
    bool developer_keys = true;
    std::string icon = {};  ///< A picture, which is looked for as the ROM's files are.
};

}  // namespace hblank
