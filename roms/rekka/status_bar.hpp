#pragma once

#include <hblank/text.hpp>

#include "art.hpp"
#include "player.hpp"

namespace rekka {

struct Status {
    int multiplier = 1;
    double gauge = 0;  ///< 0 to 1: the way through the stage, or the boss's health.
    bool raster = true;
    bool invite = false;  ///< Asks the viewer to take over, in place of the controls.
};

/// The bottom of the screen. It has no background of its own: a raster split turns the ground plane into its panel.
class StatusBar {
public:
    /// On its lines it hides every other plane, and lifts any fade.
    StatusBar(hblank::Rom& rom, hblank::Plane& ground);

    void show(const Player& player, const Status& status);

private:
    void split(int line);
    void fill_gauge(int length);

    hblank::Rom& rom_;
    hblank::Plane& ground_;
    hblank::Bitmap& panel_;
    hblank::Text text_;
    int gauge_length_ = 0;
};

}  // namespace rekka
