#pragma once

#include <array>

#include "hblank/ports.hpp"

namespace hblank {

/// What the copies of a Ports share. The console fills in what comes in.
struct Ports::State {
    /// The music's volume moves in a straight line.
    struct Fade {
        double from = 0;
        double to = 0;
        int start = 0;
        int frames = 0;
        bool stops = false;
    };

    /// Starts the frame's record.
    void begin_frame(int number);
    void start_with(const SavedValues& values);
    void store(std::string_view name, std::optional<SavedValue> value);
    const FrameOutput::File& sound_file(std::string_view name);
    void fade_music(double volume, int frames, bool stops);
    void follow_fade();

    Loader* loader = nullptr;
    int frame = 0;
    std::array<Pad, player_count> pads;
    Pointer pointer;
    bool pointer_is_used = false;
    std::vector<KeyBinding> keys;

    SavedValues saved;
    std::size_t saved_bytes = 0;
    bool saved_is_used = false;

    std::map<std::string, FrameOutput::File, std::less<>> sound_files;
    Fade fade;
    FrameOutput output;
};

}  // namespace hblank
