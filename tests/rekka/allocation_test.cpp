#include <doctest/doctest.h>

#include "play.hpp"
#include "support/allocations.hpp"

namespace rekka {

using hblank::test::allocations;

TEST_CASE("a stage, drawing included, allocates only as its pools fill") {
    Play play(Settings{{"stage", "3"}});
    // The console's log of input grows to its working size first.
    play.console.replay({.frames = std::vector<hblank::Input>(10 * minute)});
    REQUIRE(play.skip_until([&] { return play.watched("bullets") > 200; }, minute));
    play.console.step_frame();
    REQUIRE(allocations > 0);
    const std::size_t before = allocations;
    for (int frame = 0; frame < 5 * second; ++frame) play.console.step_frame();
    const std::size_t after = allocations;
    CHECK(after - before < 30);
}

}  // namespace rekka
