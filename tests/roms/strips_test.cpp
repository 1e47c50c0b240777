#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("strips draws its golden picture") { check_golden(Demo("strips").picture_at(20), "strips"); }

TEST_CASE("each of the pagoda's strips moves as one block, apart from its neighbours") {
    const auto lines = Demo("strips").lines_at(20, "pagoda");
    for (int line = 1; line < 240; ++line) CHECK((lines[line].scroll_x != lines[line - 1].scroll_x) == (line % 8 == 0));
}

TEST_CASE("on the y axis, gaps open between the pagoda's strips") {
    const auto lines = Demo("strips", {{"axis", "y"}}).lines_at(20, "pagoda");
    CHECK(std::ranges::count(lines, false, &DrawnLine::visible) > 20);
}

}  // namespace hblank::test
