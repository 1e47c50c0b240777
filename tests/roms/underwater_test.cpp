#include <doctest/doctest.h>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("underwater draws its golden picture") { check_golden(Demo("underwater").picture_at(60), "underwater"); }

TEST_CASE("underwater mirrors and tints what is below the water line, and nothing above it") {
    const auto mirror = Demo("underwater", {{"tide", "120"}, {"ripple", "0"}}).lines_at(0, "mirror");
    CHECK_FALSE(mirror[119].visible);
    CHECK(mirror[119].colors == mirror[0].colors);
    CHECK(mirror[120].visible);
    CHECK(mirror[120].row == doctest::Approx(119));
    for (int line = 121; line < 180; ++line) CHECK(mirror[line].row < mirror[line - 1].row);
    CHECK(mirror[239].row > 0);
    CHECK(mirror[230].colors != mirror[0].colors);
    CHECK(mirror[230].colors != mirror[130].colors);
}

TEST_CASE("underwater's ripples move the water and leave the sky alone") {
    const Canvas calm = Demo("underwater", {{"ripple", "0"}}).picture_at(0);
    const Canvas rough = Demo("underwater", {{"ripple", "8"}}).picture_at(0);
    CHECK(count_differences(lines_of(calm, {0, 129}), lines_of(rough, {0, 129})) == 0);
    CHECK(count_differences(lines_of(calm, {130, 239}), lines_of(rough, {130, 239})) > 5000);
}

}  // namespace hblank::test
