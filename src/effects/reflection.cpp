#include "effects/motion.hpp"

namespace hblank {
namespace {

/// The line that shows in the water so far below its surface, when the water is `depth` lines deep.
/// Deep water stretches what is above it, to twice its height at most, and then goes back down it.
double mirrored_line(double surface, double depth, double below, double squash, double ripple) {
    const double fitting = std::fmax((surface - 1) / depth, 0.5);
    const double line = surface - 1 - below * std::fmin(squash, fitting) + ripple;
    if (line >= 0) return line;
    const double turn = std::fmax(surface - 1, depth / 8);
    return turn - std::abs(wrapped(-line, 2 * turn) - turn);
}

}  // namespace

void Reflection::apply(const EffectLine& at, PlaneRegisters& registers) const {
    // It fades in by rising. Halfway between a row and its mirror image, every line would show the same row.
    const double surface = std::round(between(level, 1, 1 - at.strength) * at.screen.height);
    const double below = at.line - surface;
    if (below < 0) return;
    if (at.line >= at.screen.height) registers.visible = false;  // The water does not run on into a margin.
    cover_edges(at, registers);

    // Ripples are closer together and smaller far away, which is near the water line.
    const double depth = std::fmax(at.screen.height - surface, 1);
    const double nearness = (below + 1) / depth;
    const double degrees = 360 * ripples * std::sqrt(nearness);
    const double size = at.strength * amplitude * between(0.15, 1, nearness);
    const double sway = 0.75 * sine(degrees - at.phase) + 0.25 * sine(2.7 * degrees + 2 * at.phase);
    const double mirrored = mirrored_line(surface, depth, below, squash, 0.6 * size * cosine(degrees - at.phase));

    const double top = registers.row_at(0);
    const double row = top + mirrored * (registers.row_at(1) - top);
    registers.show_row(row, at.line);
    registers.scroll_x -= size * sway;
    add_tint(registers, mix(white, tint, at.strength * between(0.7, 1, nearness)));
}

Parameters Reflection::parameters() {
    return {
        {"level", &level, 0, 1, "The water line, as a part of the screen's height"},
        {"amplitude", &amplitude, 0, 32, "Pixels each way, at the bottom"},
        {"ripples", &ripples, 0, 40, "How many lie on the water"},
        {"speed", &speed, -30, 30, "Degrees a frame", Tempo::speed},
        {"squash", &squash, 0.25, 4, "Rows of the picture to a line of water, if there are enough"},
        {"tint", &tint, 0, 0, "The water's colour"},
    };
}

Period Reflection::period() const { return one_turn(speed); }

}  // namespace hblank
