#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("twister draws its golden picture") { check_golden(Demo("twister").picture_at(40), "twister"); }

TEST_CASE("the twister picks a slice for each line's angle, and keeps its carving upright") {
    const auto angles_shown = [](const char* twist) {
        const auto lines = Demo("twister", {{"twist", twist}}).lines_at(10, "column");
        std::vector<long> angles;
        for (int line = 24; line <= 187; ++line) {
            CHECK(std::lround(lines[line].row) / 128 == line % 32);
            angles.push_back(std::lround(lines[line].row) % 128);
        }
        return std::ranges::unique(angles).begin() - angles.begin();
    };
    CHECK(angles_shown("0") == 1);
    CHECK(angles_shown("150") > 60);
}

}  // namespace hblank::test
