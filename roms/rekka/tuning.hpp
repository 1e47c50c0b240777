#pragma once

#include <hblank/parameter.hpp>

namespace rekka {

/// The numbers that `--set` and the debugger's sliders change.
struct Tuning {
    bool raster = true;
    double tear = 1;
    int strip_height = 18;
    double scroll_speed = 4;
    double glow_speed = 12;
    double bullet_speed = 100;
    double ship_speed = 2.6;
    int lives = 3;
    int bombs = 3;
    bool auto_bomb = true;
    int stage = 1;
    int seed = 1;

    hblank::Parameters parameters() {
        return {
            {"raster", &raster, 0, 1, "Whether the handlers bend the picture"},
            {"tear", &tear, 0, 3, "How far they bend it"},
            {"strip_height", &strip_height, 4, 54, "Lines in a strip"},
            {"scroll_speed", &scroll_speed, 0, 8, "Pixels a frame"},
            {"glow_speed", &glow_speed, 0, 20, "Palette steps a second"},
            {"bullet_speed", &bullet_speed, 25, 300, "Of enemy bullets, in percent"},
            {"ship_speed", &ship_speed, 1, 5, "Pixels a frame"},
            {"lives", &lives, 1, 9, "At the start of a game"},
            {"bombs", &bombs, 0, 9, "For each life"},
            {"auto_bomb", &auto_bomb, 0, 1, "Whether a hit costs a bomb, while there is one, instead of a life"},
            {"stage", &stage, 1, 4, "Where a game starts; 4 is the boss"},
            {"seed", &seed, 1, 100, "Varies the waves"},
        };
    }
};

}  // namespace rekka
