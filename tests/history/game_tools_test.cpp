#include <doctest/doctest.h>

#include <algorithm>

#include "base/canvas.hpp"
#include "hblank/text.hpp"
#include "history/inspect/redraw.hpp"

namespace hblank::test {

TEST_CASE("animations and text that a game makes as it runs are redrawn as they were") {
    Ppu ppu({16, 12});
    history::History past(ppu);
    ppu.draw_frame();
    Bitmap& letters = ppu.add_bitmap(text_image("abc"));
    Sprite& sprite = ppu.add_sprite(animate(ppu.add_tileset(letters, {{8, 8}}), {{"spin", {2, 0, 1}, 30}}));
    Text text(ppu, {.in_pixels = true});
    sprite.play("spin");
    std::vector<Canvas> seen;
    for (int frame = 0; frame < 16; ++frame) {
        frame % 8 < 5 ? sprite.resume() : sprite.pause();
        sprite.set_speed(0.5 + frame % 3);
        text.print_number(7, 3, frame % 10);
        ppu.draw_frame();
        seen.emplace_back(ppu.picture());
    }
    for (int frame = 16; frame > 0; --frame) {
        const history::FrameRecord record = past.record(frame);
        history::Redraw redraw(past, record);
        for (int line = 0; line < ppu.height(); ++line) {
            redraw.enter(line);
            CHECK(std::ranges::equal(redraw.draw(), seen[frame - 1].picture().row(line)));
        }
    }
}

}  // namespace hblank::test
