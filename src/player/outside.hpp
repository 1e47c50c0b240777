#pragma once

#include <functional>
#include <string>
#include <vector>

#include "transport/transport.hpp"
#include "window/speaker.hpp"

namespace hblank {

/// Acts on what a game sends out. Only play at a transport's tick() comes here, so a seek, a step or a reload is silent
/// and saves nothing.
class Outside {
public:
    using Tell = std::function<void(const std::string& notice)>;

    Outside(Transport& transport, Tell tell) : transport_(transport), tell_(std::move(tell)) {}
    Outside(const Outside&) = delete;
    Outside& operator=(const Outside&) = delete;
    ~Outside();

    /// Ticks the transport, and returns whether the game asks to quit. A frame can be heard whenever it is played at
    /// full speed. It saves and quits only the first time that it runs.
    bool tick(bool seen, bool heard);
    /// For while the game stands still.
    void rest();
    /// Call it whenever the transport has another console.
    void change_console();

private:
    const FrameOutput& output_of(int frame);
    void write_saves();

    Transport& transport_;
    Tell tell_;
    Speaker speaker_;
    std::string game_;
    std::vector<FrameOutput::Save> unwritten_;
    int ticks_until_write_ = 0;
    std::string last_notice_;
};

}  // namespace hblank
