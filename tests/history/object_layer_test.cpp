#include <doctest/doctest.h>

#include <algorithm>

#include "history/inspect/redraw.hpp"
#include "test_rom.hpp"

namespace hblank::test {

TEST_CASE_FIXTURE(TestConsole, "a bent object layer is redrawn as it was, from the record and from its effects") {
    history::History past(rom);
    rom.boat.scale_y = 4;
    rom.add_effect(rom.add_object_layer({0, 1}, {16, 12}), Wave{.amplitude = 2, .step = 40});
    for (int frame = 0; frame < 3; ++frame) console.step_frame();
    const history::FrameRecord record = past.record(2);
    for (const history::FrameRecord& shown : {record, history::what_if(past, record, {})}) {
        history::Redraw redraw(past, shown);
        for (int line = 0; line < rom.height(); ++line) {
            redraw.enter(line);
            CHECK(std::ranges::equal(redraw.draw(), rom.picture().row(line)));
        }
    }
    CHECK((rom.picture().at(2, 4) != white || rom.picture().at(3, 4) != white));
}

}  // namespace hblank::test
