#include <algorithm>

#include "effects/motion.hpp"

namespace hblank {

void Iris::apply(const EffectLine& at, PlaneRegisters& registers) const {
    const double corner = std::hypot(std::max(x, 1 - x) * at.screen.width, std::max(y, 1 - y) * at.screen.height);
    const double open = radius * (1 - pulse * (1 - cosine(at.phase)) / 2);
    const double r = corner * between(invert ? 0 : 1, open, at.strength);
    const double dy = at.line + 0.5 - y * at.screen.height;
    const double half_width = r > std::abs(dy) ? std::sqrt(r * r - dy * dy) : 0;

    const double middle = x * at.screen.width;
    registers.windows[1] = {.left = middle - half_width, .right = middle + half_width, .invert = invert};
    registers.window_logic = WindowLogic::both;
    registers.window_color = color;
}

Parameters Iris::parameters() {
    return {
        {"x", &x, 0, 1, "The centre, as a part of the screen's width"},
        {"y", &y, 0, 1, "The centre, as a part of the screen's height"},
        {"radius", &radius, 0, 1, "1 reaches the farthest corner"},
        {"pulse", &pulse, 0, 1, "The part of the radius that it closes by"},
        {"speed", &speed, -30, 30, "Degrees a frame", Tempo::speed},
        {"color", &color, 0, 0, "Drawn in place of what is hidden"},
        {"invert", &invert, 0, 0, "Hide the inside instead"},
    };
}

Period Iris::period() const { return one_turn(pulse == 0 ? 0 : speed); }

}  // namespace hblank
