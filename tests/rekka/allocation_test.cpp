#include <doctest/doctest.h>

#include "play.hpp"
#include "support/allocations.hpp"

namespace rekka {

using hblank::test::allocations;

TEST_CASE("a round of the game, drawing included, allocates nothing") {
    Play play(Settings{{"stage", "3"}});
    // The console's log of input, and the lists of collisions, grow to their working size first.
    play.console.replay({.frames = std::vector<hblank::Input>(10 * minute), .tunings = {}});
    REQUIRE(play.skip_to(Phase::victory, 3 * minute));
    play.console.step_frame();
    REQUIRE(allocations > 0);
    const std::size_t before = allocations;
    for (int frame = 0; frame < 2 * minute; ++frame) play.console.step_frame();
    const std::size_t after = allocations;
    CHECK(after == before);
}

}  // namespace rekka
