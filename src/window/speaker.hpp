#pragma once

#include <memory>
#include <string>

#include "hblank/ports.hpp"

namespace hblank {

/// The audio device, which is opened for the first sound. Where there is none, nothing is heard.
/// It must not outlive the SdlWindow.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Starts the frame's sounds, and makes the music that of the frame, at its place.
    /// Returns why a file cannot be played, the first time, and otherwise nothing.
    std::string play(const FrameOutput& output, int frame);
    /// Until the next play().
    void silence();
    /// For when they may have changed.
    void forget_files();

private:
    class Device;

    std::unique_ptr<Device> device_;
    bool has_no_device_ = false;
};

}  // namespace hblank
