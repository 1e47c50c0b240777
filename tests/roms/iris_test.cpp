#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("iris draws its golden picture") { check_golden(Demo("iris").picture_at(10), "iris"); }

TEST_CASE("the iris demo's light is a circle around the wisp") {
    Demo demo("iris", {{"radius", "40"}, {"flicker", "0"}});
    const auto lines = demo.lines_at(10, "lit");
    const Sprite& wisp = demo.rom().sprites()[0];
    int lit = 0;
    for (int line = 0; line < 240; ++line) {
        const Window& window = lines[line].windows[0];
        if (window.left == window.right) continue;
        CHECK(std::abs(std::hypot(window.left - wisp.x, line + 0.5 - wisp.y) - 40) < 0.01);
        ++lit;
    }
    CHECK(lit == 80);
}

TEST_CASE("the iris demo's wipe shuts the room out and opens again") {
    Demo demo("iris");
    const auto width = [](const DrawnLine& line) { return line.windows[0].right - line.windows[0].left; };
    CHECK(width(std::ranges::max(demo.lines_at(275, "dark"), {}, width)) == 0);
    CHECK(width(std::ranges::min(demo.lines_at(350, "dark"), {}, width)) > 512);
}

}  // namespace hblank::test
