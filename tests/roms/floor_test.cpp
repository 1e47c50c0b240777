#include <doctest/doctest.h>

#include <cmath>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("floor draws its golden picture") { check_golden(Demo("floor").picture_at(60), "floor"); }

TEST_CASE("the floor's lines step further across the map, and fade, towards the horizon") {
    const auto lines = Demo("floor").lines_at(30, "ground");
    const auto step = [&](int line) { return std::hypot(lines[line].matrix.xx, lines[line].matrix.yx); };
    CHECK_FALSE(lines[87].visible);
    // In true perspective the scale, 1 / step, grows by the same amount on every line.
    const double growth = 1 / step(89) - 1 / step(88);
    CHECK(growth > 0);
    for (int line = 90; line < 240; ++line)
        CHECK(1 / step(line) - 1 / step(line - 1) == doctest::Approx(growth).epsilon(1e-3));
    CHECK(lines[88].opacity < 0.3);
    CHECK(lines[200].opacity >= 1);
}

TEST_CASE("steering turns the floor and the sky together") {
    const auto after_steering = [](Button button, const char* plane) {
        Demo demo("floor");
        demo.hold(bit(button));
        return demo.lines_at(30, plane)[200];
    };
    CHECK(after_steering(Button::right, "ground").matrix.yx > after_steering(Button::left, "ground").matrix.yx);
    CHECK(after_steering(Button::right, "sky").scroll_x > after_steering(Button::left, "sky").scroll_x);
}

}  // namespace hblank::test
