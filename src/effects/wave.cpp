#include "effects/motion.hpp"

namespace hblank {
namespace {

constexpr std::array<std::string_view, 4> shape_names = {"cosine", "triangle", "sawtooth", "square"};

/// From -1 to 1, for 0 to 360 degrees.
double height(Shape shape, double degrees) {
    switch (shape) {
        case Shape::triangle:
            return std::abs(degrees - 180) / 90 - 1;
        case Shape::sawtooth:
            return degrees / 180 - 1;
        case Shape::square:
            return degrees < 180 ? 1 : -1;
        case Shape::cosine:
            break;
    }
    return std::cos(radians(degrees));
}

}  // namespace

void Wave::apply(const EffectLine& at, PlaneRegisters& registers) const {
    checked_choice("shape", shape, Shape::square);
    const double sign = interlace && at.line % 2 != 0 ? -1 : 1;
    const double degrees = wrapped(at.phase + step * at.line, 360);
    move_picture(registers, axis, sign * at.strength * amplitude * height(shape, degrees));
}

Parameters Wave::parameters() {
    return {
        {"amplitude", &amplitude, 0, 64, "Pixels each way"},
        {"step", &step, -45, 45, "Degrees a line"},
        {"speed", &speed, -30, 30, "Degrees a frame", Tempo::speed},
        {"shape", Choice(shape, shape_names), 0, 0, "The curve"},
        {"axis", Choice(axis, axis_names), 0, 0, "Which way the lines move"},
        {"interlace", &interlace, 0, 0, "Odd lines move the opposite way"},
    };
}

Period Wave::period() const { return one_turn(speed); }

}  // namespace hblank
