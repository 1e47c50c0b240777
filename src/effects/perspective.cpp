#include <algorithm>
#include <limits>

#include "effects/motion.hpp"

namespace hblank {

void Perspective::apply(const EffectLine& at, PlaneRegisters& registers) const {
    const double skyline = std::round(horizon * at.screen.height);
    if (at.line < skyline) {
        if (!sky) registers.opacity *= 1 - at.strength;
        return;
    }
    const double nearness = (at.line + 0.5 - skyline) / std::max(at.screen.height - skyline, 1.0);
    const double middle = at.screen.width / 2.0;
    const double step = 1 / (nearness * zoom);  // On the plane, from one pixel of this line to the next.
    const double ahead = at.phase + step * middle / std::tan(radians(std::clamp(view, 1.0, 179.0) / 2));
    const double right_x = cosine(heading);
    const double right_y = sine(heading);

    // The scroll becomes the point under the middle of the line, and the matrix steps along the line alone.
    registers.scale_x = registers.scale_y = 1;
    registers.angle = 0;
    registers.pivot_x = middle;
    registers.pivot_y = 0;
    registers.matrix = {between(1, step * right_x, at.strength), 0, at.strength * step * right_y, 0};
    registers.scroll_x += at.strength * ahead * right_y;
    registers.scroll_y += between(at.line + 0.5, -ahead * right_x, at.strength);

    registers.set_edge(Edge::wrap);
    if (nearness < fog) add_tint(registers, mix(white, fog_tint, at.strength * (1 - nearness / fog)));
}

Parameters Perspective::parameters() {
    return {
        {"horizon", &horizon, 0, 1, "As a part of the screen's height"},
        {"zoom", &zoom, 0.25, 8, "The scale of the bottom line"},
        {"view", &view, 20, 140, "The field of view, in degrees"},
        {"heading", &heading, -180, 180, "Degrees clockwise from the plane's top"},
        {"speed", &speed, -16, 16, "Pixels a frame along the heading", Tempo::speed},
        {"fog", &fog, 0, 1, "How much of the ground fades into the distance"},
        {"fog_tint", &fog_tint, 0, 0, "The tint at the horizon"},
        {"sky", &sky, 0, 0, "Show the picture as it is above the horizon"},
    };
}

Period Perspective::period(Size /*screen*/, Size picture) const {
    if (speed == 0) return {};
    const double turn = wrapped(heading, 180);
    if (turn == 0) return {.frames = picture.height / std::abs(speed)};
    if (turn == 90) return {.frames = picture.width / std::abs(speed)};
    return {.frames = std::numeric_limits<double>::infinity()};
}

}  // namespace hblank
