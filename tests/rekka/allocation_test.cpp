#include <doctest/doctest.h>

#include <cstdlib>
#include <new>

#include "play.hpp"

namespace {

long allocations = 0;

}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size == 0 ? 1 : size)) return memory;
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace rekka {

TEST_CASE("the game's logic and handlers allocate nothing in a round") {
    Play play({{"stage", "3"}});
    // The console's log of input, and the PPU's journal of writes, grow to their working size first.
    play.console.replay({.frames = std::vector<hblank::Input>(10 * minute), .tunings = {}});
    REQUIRE(play.skip_to(Phase::victory, 3 * minute));
    REQUIRE(allocations > 0);
    const long before = allocations;
    play.skip(2 * minute);
    const long after = allocations;
    CHECK(after == before);
}

}  // namespace rekka
