#pragma once

#include <array>

#include "scenery.hpp"

namespace rekka {

/// The bomb: a white-hot front that runs down the lines, with ripples behind it.
class ShockWave {
public:
    static constexpr int speed = 4;  ///< Lines a frame.
    static constexpr int wake = 88;  ///< Lines of ripples.

    ShockWave(hblank::Rom& rom, const Tuning& tuning, Scenery& scenery, hblank::Plane& boss);

    void start();
    /// After the scenery's step.
    void step();

    bool running() const { return front_ < end; }
    /// The lowest line that it has reached.
    int front() const { return front_; }

private:
    static constexpr int end = field_height + wake;

    struct Target {
        hblank::Plane* plane;
        hblank::Palette* own_palette = nullptr;
    };

    void ripple(int line);

    const Tuning& tuning_;
    std::array<Target, 3> targets_;
    std::array<hblank::Palette*, 4> heat_ = {};  ///< From the front backwards.
    hblank::Handler& handler_;
    int front_ = end;
};

}  // namespace rekka
