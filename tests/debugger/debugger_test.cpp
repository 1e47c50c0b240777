#include <doctest/doctest.h>

#include <random>

#include "debugger/bench.hpp"
#include "debugger/session.hpp"
#include "history/test_rom.hpp"
#include "roms/built_in.hpp"
#include "support/pictures.hpp"

using namespace hblank;

TEST_CASE("every panel draws every built-in ROM, and using them leaves the game as it would have been") {
    for (const BuiltInRom& rom : built_in_roms()) {
        const std::string name(rom.name);
        CAPTURE(name);
        Console console(built_in_rom(name));
        {
            test::Bench bench(console, {.debug = true, .frame = 20, .line = 100});
            for (const SDL_Keycode key : {SDLK_2, SDLK_7, SDLK_COMMA, SDLK_3, SDLK_8, SDLK_m, SDLK_4, SDLK_9, SDLK_END,
                                          SDLK_5, SDLK_EQUALS, SDLK_PERIOD}) {
                bench.press(key);
                bench.wait();
            }
            bench.press(SDLK_F1);
            CHECK_FALSE(bench.debugging());
        }
        REQUIRE(console.rom().frame() == 21);
        console.step_frame();
        Console plain(built_in_rom(name));
        plain.run_to(22);
        test::check_picture(console.rom().picture(), plain.rom().picture(), "debugged-" + name);
    }
}

TEST_CASE("a ROM with nothing in it, or with a screen of one pixel or of very many, can be looked at") {
    struct Blank : Rom {};
    for (const Size size : {Size{1, 1}, Size{8192, 2}, Size{3, 4000}}) {
        Console console(rom_type<Blank>(), {.screen = size});
        test::Bench bench(console);
        for (const SDL_Keycode key : {SDLK_2, SDLK_7, SDLK_3, SDLK_8, SDLK_4, SDLK_b, SDLK_5, SDLK_h, SDLK_SLASH}) {
            const Canvas before = bench.look();
            bench.press(key);
            CHECK(bench.look() != before);
        }
    }
}

TEST_CASE_FIXTURE(test::TestConsole,
                  "the arrows are the debugger's while it is paused, and the game's while it plays") {
    test::Bench bench(console);
    bench.press(SDLK_RIGHT);
    CHECK(bench.frame() == 1);
    CHECK_FALSE(rom.pad().touched());
    bench.press(SDLK_p);
    bench.press(SDLK_RIGHT);
    bench.wait();
    CHECK(bench.frame() == 2);
    CHECK(rom.pad().held(Button::right));
}

TEST_CASE_FIXTURE(test::TestConsole, "it stops drawing when nothing changes, and gives the window back when closed") {
    test::Bench bench(console, {});
    const Rect place{30, 40, 512, 480};
    bench.player.window().set_place(place);
    bench.press(SDLK_F1);
    CHECK(bench.look().size() == Size{1280, 720});
    bench.wait(10);
    CHECK_FALSE(bench.player.view().needs_draw());
    bench.press(SDLK_F1);
    CHECK(bench.look().size() == Size{512, 480});
    CHECK(bench.player.window().place() == place);
}

TEST_CASE_FIXTURE(test::TestConsole, "a button does what its key does") {
    test::Bench bench(console);
    bench.click("Next frame");
    CHECK(bench.frame() == 1);
    bench.click("Close the debugger and play on");
    CHECK_FALSE(bench.debugging());
}

TEST_CASE_FIXTURE(test::TestConsole, "a slider does not move between VBLANK and line 0, where no replay could follow") {
    test::Bench bench(console, {.debug = true, .breakpoints = {"frame=2"}});
    bench.wait(5);
    bench.press(SDLK_8);
    bench.click("slider amplitude");
    CHECK(console.log().tunings.empty());
    bench.press(SDLK_SLASH);
    bench.click("slider amplitude");
    CHECK(console.log().tunings.size() == 1);
}

TEST_CASE("a screen of 640x360 is shown at life size") {
    Console console(built_in_rom("wave"), {.screen = Size{640, 360}});
    test::Bench bench(console);
    const Rect place = bench.place_of("picture");
    const Canvas window = bench.look();
    // The last line has the beam's mark below it.
    test::check_picture(crop(window.picture(), {place.x, place.y, 640, 360}), console.rom().picture(), "life-size");
}

TEST_CASE("the picture for a screenshot is the one on show, and not the newest") {
    Console console(built_in_rom("wave"));
    test::Bench bench(console, {.debug = true, .frame = 9});
    bench.press(SDLK_COMMA);
    Console plain(built_in_rom("wave"));
    plain.run_to(9);
    test::check_picture(bench.player.view().picture(), plain.rom().picture(), "debugger-screenshot");
}

TEST_CASE("two Japanese names look different") {
    const auto look_at = [](const char* name) {
        Console console(rom_type<Rom>());
        console.rom().add_handler(name, [](int) {}).enabled = false;
        test::Bench bench(console);
        return bench.look();
    };
    CHECK(look_at("海") == look_at("海"));
    CHECK(look_at("海") != look_at("空"));
}

TEST_CASE_FIXTURE(test::TestConsole,
                  "the copied options make a new run draw the frame that the sliders made, and a replay repeats them") {
    console.add_effect("wave:axis=y");
    Transport transport(shared());
    transport.set_playing(false);
    transport.cue({6, 0, Cursor::Stage::whole}, true);
    debugger::Session session(transport);
    session.update();
    for (const EffectBinding& binding : rom.effects()) {
        for (const Parameter& parameter : binding.effect->all_parameters()) {
            if (parameter.name != "speed" && parameter.name != "strength") continue;
            *std::get<double*>(parameter.value) = parameter.name == "speed" ? 23 : 0.5;
            console.note_tuned(parameter);
            session.start_preview();
        }
    }
    session.update();
    CHECK(console.options() == std::vector<std::string>{"--effect", "wave:speed=23,axis=y,strength=0.5", "--set",
                                                        "wave[0].speed=23", "--set", "wave[0].strength=0.5"});

    Console fresh(rom_type<test::TestRom>(), {.settings = {{"wave[0].speed", "23"}, {"wave[0].strength", "0.5"}}});
    fresh.add_effect(console.options()[1]);
    fresh.run_to(7);
    const Image& shown = session.inspection().frame().picture;
    test::check_picture({shown.colors.data(), shown.size, shown.size.width}, fresh.rom().picture(), "sliders");

    Console replayed(rom_type<test::TestRom>());
    replayed.add_effect("wave:axis=y");
    replayed.replay(console.log());
    replayed.run_to(10);
    console.run_to(10);
    test::check_picture(replayed.rom().picture(), rom.picture(), "sliders-replayed");
}

TEST_CASE("the timeline scrubs, and a handler's box mutes it until the debugger closes") {
    Console console(rom_type<test::TestRom>(), {.screen = default_screen});
    const Rom& rom = console.rom();
    test::Bench bench(console, {.debug = true, .frame = 600});
    bench.click("timeline");
    CHECK(std::abs(bench.frame() - 300) <= 5);
    bench.click("mute split");
    CHECK(rom.handlers()[0].muted);
    bench.press(SDLK_F1);
    CHECK_FALSE(rom.handlers()[0].muted);
}

TEST_CASE("on a display with two pixels to a unit, the picture is twice as large in pixels") {
    Console console(built_in_rom("wave"));
    test::Bench bench(console);
    bench.look();  // The window takes its size, which in SDL 3 would end drawing to a texture.
    SDL_Texture* dense = SDL_CreateTexture(&bench.player.window().renderer(), SDL_PIXELFORMAT_RGBA32,
                                           SDL_TEXTUREACCESS_TARGET, 2560, 1440);
    REQUIRE(SDL_SetRenderTarget(&bench.player.window().renderer(), dense) == 0);
    const Rect place = bench.place_of("picture");
    test::check_picture(test::screen_in(bench.look(), {place.x, place.y}, 2), console.rom().picture(),
                        "debugger-dense");
    SDL_DestroyTexture(dense);
}

TEST_CASE("Escape closes a menu first, and then the debugger") {
    Console console(built_in_rom("wave"));
    test::Bench bench(console);
    bench.click("plot 0");
    bench.press(SDLK_ESCAPE);
    bench.look();
    CHECK(bench.debugging());
    bench.press(SDLK_ESCAPE);
    CHECK_FALSE(bench.debugging());
}

TEST_CASE("random keys and clicks never take the cursor outside the record") {
    constexpr std::array keys{SDLK_1, SDLK_2, SDLK_3, SDLK_4,     SDLK_5,      SDLK_6,      SDLK_7,
                              SDLK_8, SDLK_9, SDLK_p, SDLK_COMMA, SDLK_PERIOD, SDLK_m,      SDLK_SLASH,
                              SDLK_r, SDLK_o, SDLK_b, SDLK_HOME,  SDLK_END,    SDLK_EQUALS, SDLK_MINUS};
    std::mt19937 random(5);
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    for (const char* name : {"rekka", "split", "strips"}) {
        Console console(built_in_rom(name));
        test::Bench bench(console, {.debug = true, .frame = 200, .line = 50});
        for (int step = 0; step < 40; ++step) {
            bench.press(keys[below(keys.size())]);
            bench.wait();
            bench.click(Point{below(1280), 30 + below(690)});
            REQUIRE(bench.frame() <= console.rom().frame());
        }
    }
}

TEST_CASE("a breakpoint can be typed in, and the copy button fills the clipboard") {
    Console console(built_in_rom("wave"));
    console.add_effect("wave:lines=8..99");
    test::Bench bench(console);
    bench.press(SDLK_8);
    bench.click("copy");
    const std::unique_ptr<char, decltype(&SDL_free)> copied(SDL_GetClipboardText(), SDL_free);
    CHECK(std::string(copied.get()) == "--effect wave:lines=8..99");

    bench.press(SDLK_9);
    bench.click("new breakpoint");
    bench.type("frame=4");
    bench.press(SDLK_RETURN);
    while (bench.player.view().needs_draw()) bench.wait();
    bench.press(SDLK_p);
    bench.wait(10);
    CHECK(bench.frame() == 4);
}
