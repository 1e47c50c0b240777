#include <doctest/doctest.h>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("tunnel draws its golden picture") { check_golden(Demo("tunnel").picture_at(60), "tunnel"); }

TEST_CASE("the tunnel's lines take in more wall, and are dimmer, towards its middle") {
    const auto lines = Demo("tunnel").lines_at(30, "wall");
    constexpr int stone = 10;
    for (int line = 12; line <= 108; line += 12) {
        for (const int side : {-1, 1}) {
            const DrawnLine& outer = lines[108 + side * line];
            const DrawnLine& inner = lines[108 + side * (line - 12)];
            CHECK(inner.scale_x < outer.scale_x);
            CHECK(inner.colors[stone].b <= outer.colors[stone].b);
        }
    }
    CHECK(2 * lines[108].colors[stone].b < lines[0].colors[stone].b);
}

TEST_CASE("the tunnel turns: every line moves round the wall by the spin") {
    Demo demo("tunnel", {{"spin", "2"}});
    const auto before = demo.lines_at(0, "wall");
    const auto after = demo.lines_at(10, "wall");
    for (int line = 0; line < 240; ++line) CHECK(after[line].row - before[line].row == doctest::Approx(20));
}

}  // namespace hblank::test
