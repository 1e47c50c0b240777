#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("strips draws its golden picture") { check_golden(Demo("strips").picture_at(20), "strips"); }

TEST_CASE("each of the storm's strips moves as one block, on both axes, apart from its neighbours") {
    const auto lines = Demo("strips").lines_at(20, "storm");
    for (int line = 1; line < 240; ++line) {
        CHECK((lines[line].scroll_x != lines[line - 1].scroll_x) == (line % 10 == 0));
        CHECK((lines[line].scroll_y != lines[line - 1].scroll_y) == (line % 10 == 0));
    }
}

TEST_CASE("with gaps, the strips travel and part") {
    const auto lines = Demo("strips", {{"gaps", "true"}}).lines_at(20, "storm");
    CHECK(std::ranges::count(lines, false, &DrawnLine::visible) > 20);
}

}  // namespace hblank::test
