#include <algorithm>

#include "effects/motion.hpp"

namespace hblank {

void Haze::apply(const EffectLine& at, PlaneRegisters& registers) const {
    cover_edges(at, registers);
    const double rise = std::clamp(1 - at.line / std::max(base * at.screen.height, 1.0), 0.0, 1.0);
    const double reach = at.strength * amplitude * between(1 - growth, 1, rise);

    // Wavelengths with no common measure look irregular. Whole multiples of the phase still loop.
    const double down = 360 * at.line / size;
    const double sideways = 0.55 * sine(down + 2 * at.phase) + 0.3 * sine(2.23 * down + 3 * at.phase + 70) +
                            0.15 * sine(4.79 * down + 7 * at.phase);
    const double upwards = 0.6 * sine(0.83 * down + 3 * at.phase + 40) + 0.4 * sine(1.87 * down + 5 * at.phase);
    registers.scroll_x -= reach * sideways;
    registers.scroll_y += reach * vertical * upwards;
}

Parameters Haze::parameters() {
    return {
        {"amplitude", &amplitude, 0, 32, "Pixels each way, at the top"},
        {"size", &size, 4, 200, "Lines from one large swirl to the next"},
        {"speed", &speed, -15, 15, "Degrees a frame", Tempo::speed},
        {"base", &base, 0, 1, "Where it is weakest, as a part of the screen's height"},
        {"growth", &growth, 0, 1, "0 is even; 1 grows from nothing"},
        {"vertical", &vertical, 0, 2, "The offset on y, as a part of the amplitude"},
    };
}

Period Haze::period() const { return one_turn(speed); }

}  // namespace hblank
