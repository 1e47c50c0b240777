#include <doctest/doctest.h>

#include "play.hpp"
#include "support/allocations.hpp"

namespace rekka {

using hblank::test::allocations;

TEST_CASE("the game's logic and handlers allocate nothing in a round") {
    Play play(Settings{{"stage", "3"}});
    // The console's log of input, and the PPU's journal of writes, grow to their working size first.
    play.console.replay({.frames = std::vector<hblank::Input>(10 * minute), .tunings = {}});
    REQUIRE(play.skip_to(Phase::victory, 3 * minute));
    REQUIRE(allocations > 0);
    const std::size_t before = allocations;
    play.skip(2 * minute);
    const std::size_t after = allocations;
    CHECK(after == before);
}

}  // namespace rekka
