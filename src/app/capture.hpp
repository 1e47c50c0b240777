#pragma once

#include <functional>
#include <optional>
#include <string>

#include "export/gif/gif_recorder.hpp"
#include "hblank/image.hpp"

namespace hblank {

/// Screenshots and GIFs at the PPU's own size, in the working folder. No file is ever replaced.
/// Each call returns what to tell the user, if anything: a file that cannot be written does not end the game.
class Capture {
public:
    static std::string screenshot(Picture picture, const std::string& name);

    bool recording() const { return gif_.has_value(); }
    std::string start_gif(Picture picture, const std::string& name);
    /// Once for each sixtieth of a second. A screen that has changed its size ends the GIF.
    std::string add_frame(Picture picture);
    std::string finish_gif();

private:
    std::string or_abandon_gif(const std::function<std::string()>& work);

    std::optional<GifRecorder> gif_;
    std::string gif_name_;
};

}  // namespace hblank
