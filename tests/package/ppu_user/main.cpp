#include <hblank/ppu.hpp>

int main() {
    hblank::Ppu ppu({4, 4});
    ppu.add_handler("ramp", [&](int line) { ppu.backdrop = hblank::rgb(line, 0, 0); });
    ppu.draw_frame();
    return ppu.picture().at(0, 3) == hblank::rgb(3, 0, 0) ? 0 : 1;
}
