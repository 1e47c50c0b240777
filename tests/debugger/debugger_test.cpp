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
            test::Bench bench(console);
            bench.debugger->open_at(20, 100);
            for (const SDL_Keycode key : {SDLK_2, SDLK_7, SDLK_COMMA, SDLK_3, SDLK_8, SDLK_m, SDLK_4, SDLK_9, SDLK_END,
                                          SDLK_5, SDLK_EQUALS, SDLK_PERIOD}) {
                REQUIRE(bench.press(key));
                bench.debugger->draw();
            }
            bench.press(SDLK_F1);
            CHECK_FALSE(bench.debugger->is_open());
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
        bench.debugger->open(true);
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
    CHECK_FALSE(bench.press(SDLK_RIGHT));
    bench.debugger->open(true);
    CHECK(bench.press(SDLK_RIGHT));
    CHECK(bench.debugger->shown_frame() == 1);
    bench.press(SDLK_p);
    CHECK_FALSE(bench.press(SDLK_RIGHT));
    bench.debugger->tick();
    CHECK(bench.debugger->shown_frame() == 2);
}

TEST_CASE_FIXTURE(test::TestConsole, "slow motion plays a frame in several ticks, or a few lines in each") {
    test::Bench bench(console);
    bench.debugger->open(false);
    bench.press(SDLK_o);
    for (int tick = 0; tick < 8; ++tick) bench.debugger->tick();
    CHECK(rom.frame() == 3);
    bench.press(SDLK_o);
    bench.press(SDLK_o);
    bench.debugger->tick();
    CHECK(rom.line() == 4);
}

TEST_CASE_FIXTURE(test::TestConsole, "it stops drawing when nothing changes, and gives the window back when closed") {
    test::Bench bench(console, {512, 480});
    SDL_SetWindowPosition(bench.window, 30, 40);
    bench.debugger->open(true);
    CHECK(bench.look().size() == Size{1280, 720});
    for (int draws = 0; draws < 10; ++draws) bench.debugger->draw();
    bench.debugger->tick();
    CHECK_FALSE(bench.debugger->needs_draw());
    bench.debugger->close();
    CHECK(bench.look().size() == Size{512, 480});
    Point place;
    SDL_GetWindowPosition(bench.window, &place.x, &place.y);
    CHECK(place == Point{30, 40});
}

TEST_CASE_FIXTURE(test::TestConsole, "a reload keeps the frame, the line, the breakpoints and what is muted") {
    test::TestConsole reloaded;
    test::Bench bench(console);
    bench.debugger->add_breakpoint("frame=9");
    bench.debugger->open_at(5, 3);
    rom.handlers()[0].muted = true;
    bench.debugger->detach();
    bench.debugger->attach(reloaded.console);
    CHECK(bench.debugger->paused());
    CHECK(reloaded.rom.calls == 5 * 12 + 4);
    CHECK(reloaded.rom.handlers()[0].muted);
    bench.press(SDLK_p);
    for (int tick = 0; tick < 20; ++tick) bench.debugger->tick();
    CHECK(reloaded.rom.calls == 9 * 12);
}

TEST_CASE_FIXTURE(test::TestConsole, "a slider moved while paused outlasts a reload, even when looking back") {
    test::TestConsole reloaded;
    test::Bench bench(console);
    bench.debugger->open_at(9, std::nullopt);
    SUBCASE("at the newest frame") {}
    SUBCASE("in the middle of a frame") { bench.press(SDLK_SLASH); }
    SUBCASE("in the past") { bench.press(SDLK_COMMA); }
    const int shown = bench.debugger->shown_frame();
    rom.wave.amplitude = 7;
    console.note_tuned({"amplitude", &rom.wave.amplitude, 0, 9, ""});

    reloaded.console.replay(console.log());
    bench.debugger->detach();
    bench.debugger->attach(reloaded.console);
    CHECK(reloaded.rom.wave.amplitude == 7);
    CHECK(bench.debugger->shown_frame() == shown);
    CHECK(reloaded.rom.calls == rom.calls);
}

TEST_CASE_FIXTURE(test::TestConsole, "opened in mid-frame, it selects the same line of the next frame") {
    console.run_to(2, 5);
    test::Bench bench(console);
    bench.debugger->open(true);
    bench.press(SDLK_SLASH);
    const Canvas stepped = bench.debugger->picture();
    CHECK(bench.debugger->shown_frame() == 3);
    CHECK(stepped.picture().at(8, 5) == rom.picture().at(8, 5));
    CHECK(stepped.picture().at(8, 6) != rom.picture().at(8, 6));
}

TEST_CASE("the picture for a screenshot is the one on show, and not the newest") {
    Console console(built_in_rom("wave"));
    test::Bench bench(console);
    bench.debugger->open_at(9, std::nullopt);
    bench.press(SDLK_COMMA);
    Console plain(built_in_rom("wave"));
    plain.run_to(9);
    test::check_picture(bench.debugger->picture(), plain.rom().picture(), "debugger-screenshot");
}

TEST_CASE("two Japanese names look different") {
    const auto look_at = [](const char* name) {
        Console console(rom_type<Rom>());
        console.rom().add_handler(name, [](int) {}).enabled = false;
        test::Bench bench(console);
        bench.debugger->open(true);
        return bench.look();
    };
    CHECK(look_at("海") == look_at("海"));
    CHECK(look_at("海") != look_at("空"));
}

TEST_CASE_FIXTURE(test::TestConsole,
                  "the copied options make a new run draw the frame that the sliders made, and a replay repeats them") {
    console.add_effect("wave:axis=y");
    debugger::Choices choices;
    debugger::Session session(console, choices);
    session.stepper().catch_up({6, 0, history::Cursor::Stage::whole});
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
    test::Bench bench(console);
    bench.debugger->open_at(600, std::nullopt);
    bench.look();
    bench.click({564, 39});
    CHECK(std::abs(bench.debugger->shown_frame() - 300) <= 5);
    bench.click({18, 612});
    CHECK(rom.handlers()[0].muted);
    bench.debugger->close();
    CHECK_FALSE(rom.handlers()[0].muted);
}

TEST_CASE("on a display with two pixels to a unit, the picture is twice as large in pixels") {
    Console console(built_in_rom("wave"));
    test::Bench bench(console);
    SDL_Texture* dense =
        SDL_CreateTexture(bench.renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, 2560, 1440);
    REQUIRE(SDL_SetRenderTarget(bench.renderer, dense) == 0);
    bench.debugger->open(true);
    test::check_picture(test::screen_in(bench.look(), 2), console.rom().picture(), "debugger-dense");
    SDL_DestroyTexture(dense);
}

TEST_CASE("Escape closes a menu first, and then the debugger") {
    Console console(built_in_rom("wave"));
    test::Bench bench(console);
    bench.debugger->open(true);
    bench.look();
    constexpr Point plot_title{610, 72};
    bench.click(plot_title);
    bench.press(SDLK_ESCAPE);
    bench.look();
    CHECK(bench.debugger->is_open());
    bench.press(SDLK_ESCAPE);
    CHECK_FALSE(bench.debugger->is_open());
}

TEST_CASE("random keys and clicks never take the cursor outside the record") {
    constexpr std::array keys{SDLK_1, SDLK_2, SDLK_3, SDLK_4,     SDLK_5,      SDLK_6,      SDLK_7,
                              SDLK_8, SDLK_9, SDLK_p, SDLK_COMMA, SDLK_PERIOD, SDLK_m,      SDLK_SLASH,
                              SDLK_r, SDLK_o, SDLK_b, SDLK_HOME,  SDLK_END,    SDLK_EQUALS, SDLK_MINUS};
    std::mt19937 random(5);
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    for (const char* name : {"rekka", "split", "strips"}) {
        Console console(built_in_rom(name));
        test::Bench bench(console);
        bench.debugger->open_at(200, 50);
        for (int step = 0; step < 40; ++step) {
            bench.press(keys[below(keys.size())]);
            bench.debugger->tick();
            bench.click({below(1280), 30 + below(690)});
            REQUIRE(bench.debugger->shown_frame() <= console.rom().frame());
        }
    }
}

TEST_CASE("a breakpoint can be typed in, and the copy button fills the clipboard") {
    Console console(built_in_rom("wave"));
    console.add_effect("wave:lines=8..99");
    test::Bench bench(console);
    bench.debugger->open(true);
    constexpr Point first_control{840, 461};
    bench.press(SDLK_8);
    bench.look();
    bench.click(first_control);
    const std::unique_ptr<char, decltype(&SDL_free)> copied(SDL_GetClipboardText(), SDL_free);
    CHECK(std::string(copied.get()) == "--effect wave:lines=8..99");

    bench.press(SDLK_9);
    bench.look();
    bench.click(first_control);
    bench.type("frame=4");
    bench.press(SDLK_RETURN);
    while (bench.debugger->needs_draw()) bench.debugger->draw();
    bench.press(SDLK_p);
    for (int tick = 0; tick < 10; ++tick) bench.debugger->tick();
    CHECK(bench.debugger->shown_frame() == 4);
}
