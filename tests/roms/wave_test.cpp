#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("wave draws its golden picture") { check_golden(Demo("wave").picture_at(20), "wave"); }

TEST_CASE("the wave demo's lines are its picture's rows, slid by the cosine that was set") {
    const Canvas still = Demo("wave", {{"amplitude", "0"}}).picture_at(10);
    const Canvas bent = Demo("wave", {{"amplitude", "20"}, {"step", "10"}, {"speed", "6"}}).picture_at(10);
    // At frame 10, line 30 is at a whole turn and line 48 half a turn further.
    CHECK(count_differences(crop(bent.picture(), {40, 30, 200, 1}), crop(still.picture(), {20, 30, 200, 1})) == 0);
    CHECK(count_differences(crop(bent.picture(), {0, 48, 200, 1}), crop(still.picture(), {20, 48, 200, 1})) == 0);
    CHECK(count_differences(lines_of(bent, {48, 48}), lines_of(still, {48, 48})) > 0);
}

}  // namespace hblank::test
