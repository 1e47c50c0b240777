#include <doctest/doctest.h>

#include "base/canvas.hpp"
#include "debugger/bench.hpp"
#include "history/inspect/survey.hpp"
#include "history/report/register_table.hpp"
#include "scenes/game.hpp"
#include "support/files.hpp"
#include "transport/transport.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

struct Tuned {
    Input pads{bit(Button::a), 0};
    Transport transport{new_game(), [this] { return pads; }};

    void tick(int times) {
        while (times-- > 0) transport.tick();
    }
    void with_or_without_history() {
        SUBCASE("with no history") {}
        SUBCASE("with a history") { transport.cue({-1, 0, Cursor::Stage::whole}, true); }
    }
};

}  // namespace

TEST_CASE("the history redraws each frame as it was, across changes of scene and a pause") {
    const auto console = new_game();
    history::History history(console->rom(), {.least_frames = 20, .most_frames = 20, .key_interval = 4});
    std::vector<Canvas> drawn;
    for (int frame = 0; frame < 60; ++frame) {
        console->hold(static_cast<Buttons>(bit(Button::a) | (frame == 46 || frame == 52 ? bit(Button::start) : 0)));
        console->step_frame();
        drawn.emplace_back(console->rom().picture());
    }
    CHECK(history.first_frame() > 30);
    for (int frame = 59; frame >= history.first_frame(); --frame) {
        const Image again = history::survey_frame(history, history.record(frame), {}).picture;
        CHECK(same_pixels({again.colors.data(), {8, 8}, 8}, drawn[frame]));
    }
    CHECK(history.names(50).planes()[1].name == "menu");
    CHECK(history.names(59).planes().count() == 1);
    CHECK(history.cause_name(50, {history::Cause::Kind::handler, 0}) == "hblank::test::Stage.on_hblank");
}

TEST_CASE("a table of a register follows its name through the scenes, and says when it is gone") {
    const auto console = new_game();
    console->hold(bit(Button::a));
    std::string csv;
    history::write_register_table(*console, {{"ground.scroll_y"}, 4, 5}, [&](std::string_view text) { csv += text; });
    CHECK(has(csv, "\n4,4,5,6,7,8,9,10,11\n5,0,1,2,3,4,5,6,7\n"));
    static_cast<Game&>(console->rom()).in_stage = [](Stage& stage) { stage.pop(); };
    CHECK_THROWS_WITH(history::write_register_table(*console, {{"ground.scroll_y"}, 6, 8}, [](std::string_view) {}),
                      doctest::Contains("a scene ends at frame 7"));
}

TEST_CASE_FIXTURE(Tuned, "after a reload that would stop short, the player is still in their scene, and is told") {
    with_or_without_history();
    tick(12);
    REQUIRE(scene_of(transport.console()) == "hblank::test::Stage(3)");
    int recorded_at = 0;
    transport.console().on_jump = [&](int frame, const std::vector<SceneCall>&) { recorded_at = frame; };
    REQUIRE(transport.reload(new_game(9)));
    CHECK(scene_of(transport.console()) == "hblank::test::Stage(3)");
    CHECK(has(transport.detour(), "went another way, to hblank::test::Stage(2)"));
    CHECK(transport.playing());
    CHECK(recorded_at == 12);

    // The jump is part of the run now.
    tick(3);
    REQUIRE(transport.reload(new_game(9)));
    CHECK(scene_of(transport.console()) == "hblank::test::Stage(3)");
    CHECK(transport.detour() == "");
}

TEST_CASE_FIXTURE(Tuned, "a reload that comes to the same scene at another frame says so, and restarts nothing") {
    tick(9);
    REQUIRE(transport.reload(new_game(6)));
    CHECK(has(transport.detour(), "at frame 6, not 5"));
    CHECK(transport.console().log().jumps.empty());
}

TEST_CASE_FIXTURE(Tuned, "restarting starts the scene under a pause afresh") {
    with_or_without_history();
    tick(7);
    pads = {bit(Button::start), 0};
    tick(2);
    REQUIRE(transport.rom().scenes().size() == 2);
    CHECK(transport.restart_scene());
    CHECK(transport.rom().scenes().size() == 1);
    CHECK(scene_of(transport.console()) == "hblank::test::Stage(2)");
    CHECK(transport.rom().clock(1) == 0);
}

TEST_CASE_FIXTURE(Tuned, "a breakpoint on a register holds in the next scene too") {
    transport.rom().add_plane(transport.rom().add_bitmap(flat(black)), "own");
    transport.cue({-1, 0, Cursor::Stage::whole}, true);
    transport.breakpoints().emplace_back(transport.rom(), "frame=5,ground.scroll_y>3");
    tick(9);
    CHECK(transport.cursor() == Cursor{5, 4, Cursor::Stage::drawn});
}

TEST_CASE("every panel of the debugger shows every frame on both sides of a change") {
    const auto console = new_game();
    InputLog log;
    for (int frame = 0; frame < 14; ++frame)
        log.frames.push_back({bit(frame == 7 || frame == 10 ? Button::start : Button::a), 0});
    console->replay(log);
    Bench bench(*console, {.debug = true, .frame = 13});
    for (int frame = 13; frame > 2; --frame) {
        REQUIRE(bench.frame() == frame);
        for (SDL_Keycode panel = SDLK_1; panel <= SDLK_9; ++panel) {
            bench.press(panel);
            bench.player.view().draw();
        }
        bench.look();
        const Canvas shown = bench.player.view().picture();
        CHECK(shown.picture().at(7, 7) == rgb(frame < 5 ? 40 : 80, 0, 0));
        CHECK((shown.picture().at(7, 0) == white) == (frame >= 8 && frame <= 10));
        bench.press(SDLK_COMMA);
    }
}

TEST_CASE("F6 restarts the scene") {
    const auto console = new_game();
    Bench bench(*console, {});
    bench.wait(4);
    REQUIRE(console->rom().clock(1) == 3);
    bench.press(SDLK_F6);
    CHECK(console->rom().clock(1) == 0);
}
