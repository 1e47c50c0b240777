#pragma once

#include <stdexcept>

#include "hblank/console.hpp"
#include "hblank/effects.hpp"

namespace hblank::test {

/// A 16x12 screen. The plane "sea" has column x in entry x; it scrolls by the frame's number, by 100 more from
/// line 8, and is bent by a wave that is off until its strength is set. The sprite "boat" covers 2,2 to 3,3.
struct TestRom : Rom {
    static Image stripes() {
        Image image{.size = {16, 12}};
        for (int i = 0; i < 16 * 12; ++i) image.indices.push_back(static_cast<std::uint8_t>(i % 16));
        for (int i = 0; i < 16; ++i) image.palette.push_back(rgb(i * 16, 0, 0));
        return image;
    }

    Plane& sea = add_plane(add_bitmap(stripes()), "sea");
    Sprite& boat = add_sprite(add_tileset(add_bitmap({.size = {2, 2}, .colors = {4, white}}), {.tile = {2, 2}}));
    Running<Wave>& wave = add_effect(sea, Wave{.amplitude = 4, .step = 30});
    int calls = 0;
    std::function<void(int line)> extra = [](int) {};  ///< Also called in VBLANK, with -1.

    TestRom() : Rom({16, 12}) {
        boat.name = "boat";
        boat.move_to(2, 2);
        wave.strength = 0;
        add_handler("split", [this](int) { sea.scroll_x += 100; }, {8, 8});
        add_handler("extra", [this](int at) {
            ++calls;
            extra(at);
        });
    }

    void on_vblank() override {
        sea.scroll_x = frame();
        extra(-1);
    }
};

struct TestConsole {
    Console console{rom_type<TestRom>()};
    TestRom& rom = static_cast<TestRom&>(console.rom());

    /// For a transport, which this must outlive.
    std::shared_ptr<Console> shared() { return {std::shared_ptr<void>(), &console}; }
};

}  // namespace hblank::test
