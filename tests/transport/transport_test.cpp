#include "transport/transport.hpp"

#include <doctest/doctest.h>

#include <csignal>

#include "base/canvas.hpp"
#include "history/test_rom.hpp"

using namespace hblank;

namespace {

struct Playing : test::TestConsole {
    test::TestConsole saved;  ///< The next version.
    Input pads{};
    std::vector<std::string> reports;
    Transport transport{shared(), [this] { return pads; }};

    Playing() {
        transport.report = [this](const std::string& message) { reports.push_back(message); };
    }

    void tick(int times) {
        while (times-- > 0) transport.tick();
    }

    /// Each test that calls this runs once without a history, and once with.
    void with_or_without_history() {
        SUBCASE("with no history") {}
        SUBCASE("with a history") { transport.cue({-1, 0, Cursor::Stage::whole}, true); }
    }
};

void throw_at(test::TestRom& rom, int frame, int line) {
    rom.extra = [&rom, frame, line](int at) {
        if (rom.frame() == frame && at == line) throw Error("boom");
    };
}

}  // namespace

TEST_CASE_FIXTURE(Playing, "a tick plays one frame, and none while paused") {
    with_or_without_history();
    tick(3);
    CHECK(rom.calls == 3 * 12);
    transport.set_playing(false);
    tick(3);
    CHECK(rom.calls == 3 * 12);
    transport.set_playing(true);
    tick(1);
    CHECK(rom.calls == 4 * 12);
}

TEST_CASE_FIXTURE(Playing, "a step pauses, and playing on finishes the frame") {
    with_or_without_history();
    tick(2);
    transport.move([](Playhead& head) { head.run_lines(3); });
    CHECK_FALSE(transport.playing());
    CHECK(transport.cursor() == Cursor{2, 2, Cursor::Stage::drawn});
    transport.set_playing(true);
    tick(1);
    CHECK(rom.calls == 3 * 12);
}

TEST_CASE_FIXTURE(Playing,
                  "with no history nothing goes back, a breakpoint stops nothing, and a step reads the scroll") {
    transport.breakpoints().emplace_back(rom, "line=3");
    tick(2);
    transport.move(&Playhead::step_frame_back);
    transport.move(&Playhead::step_line_back);
    CHECK(transport.cursor() == Cursor{1, 11, Cursor::Stage::whole});
    transport.move(&Playhead::step_frame);
    REQUIRE(transport.scrolls().size() == 1);
    CHECK(transport.scrolls()[0].position.x == 102);
}

TEST_CASE_FIXTURE(Playing, "the pads are read once for each new frame, and never for the past") {
    transport.keep_history();
    pads[0] = bit(Button::a);
    transport.move(&Playhead::step_frame);
    pads[0] = bit(Button::b);
    transport.move(&Playhead::step_frame_back);
    transport.move(&Playhead::step_frame);
    CHECK(console.log().frames == std::vector<Input>{{0, 0}, {bit(Button::a), 0}});
}

TEST_CASE_FIXTURE(Playing, "slow motion plays a frame in several ticks, or a few lines in each") {
    transport.keep_history();
    transport.set_playing(true);
    transport.speed = 1;
    tick(8);
    CHECK(rom.frame() == 3);
    transport.speed = 3;
    tick(1);
    CHECK(rom.line() == 4);
    transport.drop_history();
    tick(2);
    CHECK(rom.frame() == 5);
}

TEST_CASE_FIXTURE(Playing, "an error ends a run that nobody is working on") {
    throw_at(rom, 1, 5);
    CHECK_THROWS_WITH_AS(tick(2), "handler 'extra' failed at frame 1, line 5: boom", HandlerError);
}

TEST_CASE_FIXTURE(Playing, "after a reload an error pauses, and the next reload plays on") {
    test::TestConsole mended;
    with_or_without_history();
    throw_at(saved.rom, 2, 5);
    tick(1);
    REQUIRE(transport.reload(saved.shared()));
    tick(5);
    CHECK_FALSE(transport.playing());
    CHECK(reports == std::vector<std::string>{"handler 'extra' failed at frame 2, line 5: boom"});

    REQUIRE(transport.reload(mended.shared()));
    CHECK(transport.playing());
    CHECK_FALSE(transport.stop());
    CHECK(mended.rom.calls == 2 * 12 + 5);
    transport.replace(shared());
}

TEST_CASE_FIXTURE(Playing, "a reload keeps the place, the pause, the input and who is listening") {
    with_or_without_history();
    int heard = 0;
    console.on_input = [&](int, Input) { ++heard; };
    tick(1);
    pads[0] = bit(Button::start);
    tick(2);
    transport.move([](Playhead& head) { head.run_lines(4); });
    pads = {};
    const Cursor place = transport.cursor();
    const int heard_before = heard;

    REQUIRE(transport.reload(saved.shared()));
    CHECK(transport.cursor() == place);
    CHECK_FALSE(transport.playing());
    CHECK(saved.rom.calls == rom.calls);
    CHECK(saved.rom.pad().held(Button::start));
    transport.move([](Playhead& head) { head.run_lines(12); });
    CHECK(heard == heard_before + 1);
}

TEST_CASE_FIXTURE(Playing, "a version that fails on the way, or has gone too far, changes nothing") {
    test::TestConsole ahead;
    with_or_without_history();
    tick(4);
    throw_at(saved.rom, 3, 0);
    CHECK_THROWS_WITH(transport.reload(saved.shared()), "handler 'extra' failed at frame 3, line 0: boom");
    ahead.console.seek(9);
    CHECK_FALSE(transport.reload(ahead.shared()));
    tick(1);
    CHECK(rom.calls == 5 * 12);
}

TEST_CASE_FIXTURE(Playing, "a reload keeps the breakpoints and what is muted, and names a breakpoint that it removes") {
    transport.breakpoints().emplace_back(rom, "frame=9");
    transport.breakpoints().emplace_back(rom, "boat.x");
    saved.rom.boat.name = "ship";
    transport.cue({5, 3, Cursor::Stage::drawn}, true);
    rom.handlers()[0].muted = true;
    REQUIRE(transport.reload(saved.shared()));
    CHECK(saved.rom.handlers()[0].muted);
    REQUIRE(reports.size() == 1);
    CHECK(reports[0].starts_with("Removed breakpoint 'boat.x'"));
    tick(20);
    CHECK(saved.rom.calls == 9 * 12);
    transport.drop_history();
    CHECK_FALSE(saved.rom.handlers()[0].muted);
}

TEST_CASE_FIXTURE(Playing, "a slider moved while paused outlasts a reload, even when looking back") {
    transport.cue({9, 0, Cursor::Stage::whole}, true);
    SUBCASE("at the newest frame") {}
    SUBCASE("in the middle of a frame") {
        transport.move([](Playhead& head) { head.run_lines(3); });
    }
    SUBCASE("in the past") { transport.move(&Playhead::step_frame_back); }
    const Cursor shown = transport.cursor();
    rom.wave.amplitude = 7;
    console.note_tuned({"amplitude", &rom.wave.amplitude, 0, 9, ""});

    REQUIRE(transport.reload(saved.shared()));
    CHECK(saved.rom.wave.amplitude == 7);
    CHECK(transport.cursor() == shown);
    CHECK(saved.rom.calls == rom.calls);
}

TEST_CASE_FIXTURE(Playing, "a history that starts in mid-frame selects the same line of the next frame") {
    transport.cue({2, 4, Cursor::Stage::drawn}, false);
    transport.keep_history();
    CHECK(transport.cursor().frame == 3);
    CHECK(transport.cursor().line == 4);
}

TEST_CASE_FIXTURE(Playing, "a crash after a reload pauses for good, and the next version has all of the play") {
    with_or_without_history();
    const auto crashing = std::make_shared<Console>(rom_type<test::TestRom>());
    auto& fragile = static_cast<test::TestRom&>(crashing->rom());
    fragile.extra = [&fragile](int line) {
        if (fragile.frame() == 3 && line == 2) std::raise(SIGABRT);
    };
    tick(1);
    REQUIRE(transport.reload(crashing));
    pads[0] = bit(Button::a);
    tick(5);
    CHECK(reports == std::vector<std::string>{"handler 'extra' crashed at frame 3, line 2: abort"});
    transport.move(&Playhead::step_line);
    transport.set_playing(true);
    tick(1);
    CHECK(fragile.calls == 3 * 12 + 3);

    pads = {};
    REQUIRE(transport.reload(saved.shared()));
    CHECK(transport.playing());
    CHECK(saved.rom.frame() == 3);
    CHECK(saved.rom.pad().held(Button::a));
}

TEST_CASE("a still picture is drawn once, and again in just the frames that change it") {
    struct Poster : Rom {
        Plane& plane = add_plane("sea.png");
        void on_vblank() override {
            backdrop = frame() == 5 ? white : black;
            plane.visible = frame() != 5;
            if (frame() == 9) plane.scroll_x = 1;
        }
    };
    Transport transport(std::make_shared<Console>(rom_type<Poster>()));
    Console drawn(rom_type<Poster>());
    for (int frame = 0; frame < 20; ++frame) {
        transport.tick(frame != 9);
        drawn.step_frame();
        if (frame != 9) CHECK(same_pixels(transport.rom().picture(), drawn.rom().picture()));
    }
    CHECK(transport.frames_drawn() == 4);
}
