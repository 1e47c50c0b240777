#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("copper draws its golden picture") { check_golden(Demo("copper").picture_at(20), "copper"); }

TEST_CASE("a copper bar is one colour across its line, and passes both before and behind the logo") {
    Demo demo("copper", {{"spacing", "0"}, {"speed", "1"}});
    const Canvas before = demo.picture_at(109);
    const Color bar = before.picture().at(0, 92);
    CHECK(std::ranges::count(before.picture().row(92), bar) == 256);
    CHECK(bar.b > 200);

    const Canvas behind = demo.picture_at(289);
    CHECK(behind.picture().at(0, 92) != behind.picture().at(0, 97));
    CHECK(std::ranges::count(behind.picture().row(92), behind.picture().at(0, 92)) < 128);
}

}  // namespace hblank::test
