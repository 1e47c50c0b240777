#include <algorithm>

#include "effects/motion.hpp"

namespace hblank {

void Parallax::apply(const EffectLine& at, PlaneRegisters& registers) const {
    const double span = std::max((bottom - top) * at.screen.height, 1.0);
    const double nearness = in_bands((at.line + 0.5 - top * at.screen.height) / span, bands);

    registers.edge_x = Edge::wrap;
    registers.scroll_x += at.strength * (at.phase + camera) * between(1 / depth, 1, nearness);
}

Parameters Parallax::parameters() {
    return {
        {"bands", &bands, 0, 32, "How many; 0 gives each line its own speed"},
        {"top", &top, 0, 1, "Where the bands begin, as a part of the screen's height"},
        {"bottom", &bottom, 0, 1, "Where they end"},
        {"speed", &speed, -16, 16, "Pixels a frame, of the last band", Tempo::speed},
        {"depth", &depth, 1, 32, "How many times slower the first band is"},
        {"camera", &camera, -1024, 1024, "Pixels added to the last band's scroll"},
    };
}

Period Parallax::period(Size screen, Size picture) const {
    if (speed == 0) return {};
    // It repeats when every band has gone round the picture a whole number of times.
    const double slowest = 1 / depth;
    const double steps = bands > 0 ? bands - 1 : 2 * std::max((bottom - top) * screen.height, 1.0);
    const double measure = bands == 1 ? 1 : common_measure(slowest, std::abs(1 - slowest) / steps);
    return {.frames = picture.width / (measure * std::abs(speed))};
}

}  // namespace hblank
