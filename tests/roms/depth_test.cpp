#include <doctest/doctest.h>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("depth draws its golden picture") { check_golden(Demo("depth").picture_at(60), "depth"); }

TEST_CASE("depth scrolls faster from the mountains down, and the lake line by line") {
    const auto lines = Demo("depth").lines_at(100, "valley");
    for (int line = 47; line < 240; ++line) CHECK(lines[line].scroll_x >= lines[line - 1].scroll_x);
    for (int line = 139; line <= 176; ++line) CHECK(lines[line].scroll_x > lines[line - 1].scroll_x);
    CHECK(lines[239].scroll_x > 20 * lines[60].scroll_x);
}

TEST_CASE("depth is one flat picture when A is pressed") {
    Demo demo("depth");
    demo.hold(bit(Button::a));
    for (const DrawnLine& line : demo.lines_at(9, "valley")) CHECK(line.scroll_x == 20);
}

}  // namespace hblank::test
