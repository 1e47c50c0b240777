#include "ppu/fixtures.hpp"
#include "support/allocations.hpp"
#include "support/random_scene.hpp"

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
