#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("battle draws its golden picture") { check_golden(Demo("battle").picture_at(40), "battle"); }

TEST_CASE("the battle's three distortions are one sine: on x, on x by turns, and on y") {
    const auto draw = [](const char* distortion) {
        return Demo("battle", {{"distortion", distortion}}).lines_at(200, "scales");
    };
    const auto horizontal = draw("horizontal");
    const auto interlaced = draw("interlaced");
    const auto vertical = draw("vertical");
    CHECK(std::ranges::max(horizontal, {}, &DrawnLine::scroll_x).scroll_x > 13.9);
    for (int line = 40; line < 188; ++line) {
        CHECK(horizontal[line].blend == Blend::add);
        CHECK(interlaced[line].scroll_x == (line % 2 == 0 ? 1 : -1) * horizontal[line].scroll_x);
        CHECK(vertical[line].scroll_y == horizontal[line].scroll_x);
        CHECK(vertical[line].scroll_x == 0);
    }
}

}  // namespace hblank::test
