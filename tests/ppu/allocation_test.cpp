#include <cstdlib>
#include <new>

#include "ppu/fixtures.hpp"
#include "support/random_scene.hpp"

namespace {
std::size_t allocations = 0;
}

// Not inlined, or the compiler takes malloc and delete for a mismatched pair.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace hblank::test {
namespace {

TEST_CASE("after the first frame, no frame of a random scene allocates") {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        const std::size_t at_start = allocations;
        RandomScene scene(seed);
        scene.ppu.draw_frame();
        const std::size_t when_running = allocations;
        for (int frame = 0; frame < 40; ++frame) {
            scene.vblank();
            scene.ppu.draw_frame();
        }
        const std::size_t at_end = allocations;
        CAPTURE(seed);
        CHECK(when_running > at_start);
        CHECK(at_end == when_running);
    }
}

}  // namespace
}  // namespace hblank::test
