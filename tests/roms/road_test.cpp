#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("road draws its golden picture") { check_golden(Demo("road").picture_at(200), "road"); }

TEST_CASE("the road's lines converge on the horizon") {
    const auto lines = Demo("road", {{"curves", "0"}, {"hills", "0"}}).lines_at(10, "road");
    CHECK_FALSE(lines[128].visible);
    // The picture's row r is r units wide, so the row is the road's width.
    for (int line = 136; line < 240; ++line) {
        CHECK(lines[line].visible);
        CHECK(std::abs(lines[line].row - (line - 128)) < 1.5);
        CHECK(lines[line].scroll_x == lines[239].scroll_x);
    }
}

TEST_CASE("a curve bends the far road more than the near, and hills move the skyline") {
    const auto bend = Demo("road", {{"hills", "0"}}).lines_at(60, "road");
    CHECK(bend[140].scroll_x < bend[170].scroll_x - 20);
    CHECK(std::abs(bend[200].scroll_x - bend[230].scroll_x) < 20);

    Demo demo("road", {{"hills", "60"}});
    std::vector<std::ptrdiff_t> heights;
    for (int frame = 0; frame < 500; frame += 25) {
        heights.push_back(std::ranges::count(demo.lines_at(frame, "road"), true, &DrawnLine::visible));
    }
    CHECK(std::ranges::max(heights) - std::ranges::min(heights) > 15);
}

TEST_CASE("steering right slides the near road left, and the brake stops it") {
    Demo demo("road", {{"curves", "0"}});
    demo.hold(bit(Button::right));
    const double before = demo.lines_at(0, "road")[239].scroll_x;
    CHECK(demo.lines_at(20, "road")[239].scroll_x > before + 50);

    demo.hold(bit(Button::down));
    const Canvas stopped = demo.picture_at(100);
    CHECK(count_differences(stopped, demo.picture_at(120)) == 0);
}

}  // namespace hblank::test
