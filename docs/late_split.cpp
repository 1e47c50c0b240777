// The ROM of the walk through a bug in debugger.md. Its split is one line late, on purpose.
#include <cmath>

#include <hblank/hblank.hpp>

struct LateSplit : hblank::Rom {
    hblank::Plane& bar = add_plane("split/bar.png");
    hblank::Plane& sea = add_plane("sea.png");

    LateSplit() {
        bar.scroll_y = -208;
        add_handler("swell", [this](int y) { sea.scroll_x = 6 * std::sin((y + frame()) * 0.08); });
        add_handler("status bar", [this](int) { sea.visible = false; }, {209, 209});
    }
};
HBLANK_ROM(LateSplit)
