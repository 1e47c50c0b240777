#pragma once

#include <string>

#include "hblank/image.hpp"

namespace hblank {

/// Takes screenshots and GIFs. Each call returns what to tell the user, if anything: a file that cannot be written
/// does not end the game.
class Capture {
public:
    Capture() = default;
    Capture(const Capture&) = delete;
    Capture& operator=(const Capture&) = delete;
    virtual ~Capture() = default;

    virtual std::string screenshot(Picture picture, const std::string& name) = 0;

    virtual bool recording() const = 0;
    virtual std::string start_gif(Picture picture, const std::string& name) = 0;
    /// Once for each sixtieth of a second. A screen that has changed its size ends the GIF.
    virtual std::string add_frame(Picture picture) = 0;
    virtual std::string finish_gif() = 0;
};

}  // namespace hblank
