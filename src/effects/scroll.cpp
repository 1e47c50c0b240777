#include "effects/motion.hpp"

namespace hblank {

void AutoScroll::apply(const EffectLine& at, PlaneRegisters& registers) const {
    const auto move = [&](double speed, int length, Fixed& scroll, Edge& edge) {
        if (speed == 0 || length == 0) return;
        edge = Edge::wrap;
        scroll += std::fmod(at.strength * speed * at.time, length);
    };
    move(x, at.picture.width, registers.scroll_x, registers.edge_x);
    move(y, at.picture.height, registers.scroll_y, registers.edge_y);
}

Parameters AutoScroll::parameters() {
    return {
        {"x", &x, -8, 8, "Pixels a frame, to the left", Tempo::speed},
        {"y", &y, -8, 8, "Pixels a frame, upwards", Tempo::speed},
    };
}

Period AutoScroll::period(Size /*screen*/, Size picture) const {
    return {.frames =
                common_period(x == 0 ? 0 : picture.width / std::abs(x), y == 0 ? 0 : picture.height / std::abs(y))};
}

}  // namespace hblank
