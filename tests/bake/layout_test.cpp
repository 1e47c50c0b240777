#include <doctest/doctest.h>

#include "oven.hpp"
#include "support/pictures.hpp"

namespace hblank::test {
namespace {

using Numbers = std::vector<int>;

TEST_CASE("a SNES table holds a value for a run of up to 127 lines, and lists the lines that differ") {
    Oven oven{[](Sea& rom, int line) { rom.sea.scroll_x = line < 200 ? 0x123 : std::max(202 - line, -1); }};
    REQUIRE(oven.bake("snes") == "");
    CHECK(oven.table("bg1hofs") == Numbers{127, 0x23, 1, 73, 0x23, 1, 0x83, 2, 0, 1, 0, 0, 0, 21, 0xFF, 0xFF, 0});
    CHECK(oven.folder.names() == std::vector<std::string>{"out"});
    CHECK(has(oven.file("raster_out.h"), "0x7F, 0x23, 0x01, 0x49"));
    CHECK(has(oven.file("raster_out.s"), ".byte $7F, $23, $01, $49"));
}

TEST_CASE("the SNES scrolls down by one less, and takes a colour as its place twice and then BGR555") {
    Oven oven{[](Sea& rom, int line) {
        rom.sea.scroll_y = line < 100 ? 0 : 8;
        if (line == 124) rom.sea.palette()[5] = rgb(255, 8, 16);
    }};
    REQUIRE(oven.bake("snes") == "");
    CHECK(oven.table("bg1vofs") == Numbers{100, 0xFF, 0xFF, 124, 7, 0, 0});
    CHECK(oven.table("cgram0") == Numbers{124, 5, 5, 0, 0, 100, 5, 5, 0x3F, 0x08, 0});
}

TEST_CASE("a window's right edge is inside on the SNES, and outside on the Game Boy Advance") {
    Oven oven{[](Sea& rom, int line) { rom.sea.windows[0] = {10, line < 100 ? 50 : 10}; }};
    REQUIRE(oven.bake("snes") == "");
    CHECK(oven.table("window1") == Numbers{100, 10, 49, 124, 1, 0, 0});
    REQUIRE(oven.bake("gba") == "");
    CHECK(oven.table("win0h", 2)[99] == (10 << 8 | 50));
    CHECK(oven.table("win0h", 2)[100] == 0);
}

TEST_CASE("the Mega Drive's table has the front plane and then the back one, big-endian and with the other sign") {
    Oven oven{[](Sea& rom, int line) {
                  rom.sea.scroll_x = line;
                  rom.planes()[1].scroll_x = -300;
                  rom.backdrop = line == 1 ? rgb(255, 32, 64) : black;
              },
              [](Sea& rom) { rom.add_plane(rom.art, "behind").depth = -1; }};
    REQUIRE(oven.bake("megadrive") == "");
    const Numbers words = oven.table("hscroll", -2);
    REQUIRE(words.size() == 2 * 224);
    CHECK(Numbers(words.begin(), words.begin() + 4) == Numbers{0, 300, 0xFFFF, 300});
    CHECK(oven.table("color0", -2)[1] == 0x042E);
}

TEST_CASE("the Game Boy Advance gets a halfword for each of its 160 lines, and is told of the rest") {
    Oven oven{[](Sea& rom, int line) {
        rom.sea.scroll_x = line - 1.4;
        if (line == 160) rom.sea.angle = 5;
    }};
    REQUIRE(oven.bake("gba") == "");
    const Numbers words = oven.table("bg0hofs", 2);
    REQUIRE(words.size() == 160);
    CHECK(words[0] == 0xFFFF);
    CHECK(words[159] == 158);
    CHECK(has(oven.printed, "the machine's screen is 240x160"));
}

TEST_CASE("frames that slide along a table share it, whichever way and however slowly they slide") {
    for (const double speed : {3.0, -2.0, 0.25}) {
        CAPTURE(speed);
        const auto scroll = [=](int frame, int line) { return Fixed(90 * std::sin((line + speed * frame) / 30)); };
        Oven oven{[=](Sea& rom, int line) { rom.sea.scroll_x = scroll(rom.frame(), line); }};
        oven.frames = {0, 99};
        REQUIRE(oven.bake("gba") == "");
        const Numbers words = oven.table("bg0hofs", 2);
        const Numbers starts = oven.table("bg0hofs_starts", 4);
        CHECK(words.size() <= 4 * (160 + 25));
        int wrong = 0;
        for (int frame = 0; frame < 100; ++frame) {
            for (int line = 0; line < 160; ++line)
                wrong += words.at(starts.at(frame) / 2 + line) != (scroll(frame, line).round() & 0xFFFF) ? 1 : 0;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("a wave is baked over one loop, as one table for the SNES and a row a frame for an engine") {
    Oven oven{.set_up = [](Sea& rom) { rom.add_effect(rom.sea, Wave{.amplitude = 10, .step = 5, .speed = 5}); }};
    oven.frames.reset();
    REQUIRE(oven.bake("snes") == "");
    CHECK(oven.table("bg1hofs", 2).size() == 224 + 71);
    CHECK(has(oven.printed, "indirect HDMA"));

    REQUIRE(oven.bake("glsl") == "");
    const Canvas lookup = read_png(oven.folder / "out/raster_sea.png");
    REQUIRE(lookup.size() == Size{224, 72});
    CHECK(lookup.picture().at(0, 0) == rgb(0, 0, 0));
    CHECK(lookup.picture().at(30, 6) == rgb(20, 0, 0));
    CHECK(has(oven.file("raster_sea.frag"), "(lookup(line, row) - 10)"));
}

TEST_CASE("a plane's name stays out of the code, and planes whose names differ in case get their own files") {
    Oven oven{.set_up = [](Sea& rom) {
        rom.sea.name = "../*/\"\n#error @BODY@ {}";
        rom.add_plane(rom.art, "error BODY");
    }};
    for (const char* target : {"glsl", "godot", "unity", "snes", "megadrive", "gba"}) REQUIRE(oven.bake(target) == "");
    for (const auto& file : fs::directory_iterator(oven.folder / "out")) {
        if (file.path().extension() != ".txt") CHECK(!has(contents(file), "#error"));
    }
    CHECK(has(oven.file("raster_error_body_2.frag"), "raster_error_body_2.png"));
    CHECK(oven.folder.names().size() == 1);
}

}  // namespace
}  // namespace hblank::test
