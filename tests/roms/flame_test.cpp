#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("flame draws its golden picture") { check_golden(Demo("flame").picture_at(50), "flame"); }

TEST_CASE("flames sway further, and thin out, as they rise") {
    const auto lines = Demo("flame", {{"wind", "0"}}).lines_at(50, "fire");
    const auto sway = [&](int first) {
        double most = 0;
        for (int line = first; line < first + 40; ++line) most = std::max(most, std::abs(lines[line].scroll_x));
        return most;
    };
    CHECK(sway(100) > 2 * sway(192));

    const auto clear = [&](int line) { return std::ranges::count(lines[line].colors, transparent); };
    CHECK(clear(110) > clear(170));
    CHECK(clear(170) > clear(225));
    CHECK_FALSE(lines[60].visible);
}

}  // namespace hblank::test
