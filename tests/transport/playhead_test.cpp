#include "transport/playhead.hpp"

#include <doctest/doctest.h>

#include "history/test_rom.hpp"

using namespace hblank;
using namespace hblank::history;
using Stage = Cursor::Stage;

namespace {

struct Stepping : test::TestConsole {
    PlayRules rules;
    Breakpoints& breakpoints = rules.breakpoints;
    Playhead playhead{shared(), rules};

    Stepping() { playhead.keep_history(); }

    /// Plays up to 20 frames, and returns where it stopped.
    Cursor play_until(const std::string& breakpoint) {
        breakpoints = {Breakpoint(rom, breakpoint)};
        playhead.run_lines(20 * 12);
        REQUIRE(playhead.stop());
        return playhead.cursor();
    }

    std::string error_of(const std::string& breakpoint) const {
        try {
            return Breakpoint(rom, breakpoint).text() + " was accepted";
        } catch (const Error& error) {
            return error.what();
        }
    }
};

}  // namespace

TEST_CASE_FIXTURE(Stepping, "lines and frames step both ways, and the past calls no handler") {
    CHECK(playhead.cursor() == Cursor{0, 0, Stage::before});
    playhead.step_line();
    playhead.step_line();
    CHECK(playhead.cursor() == Cursor{0, 1, Stage::drawn});
    CHECK(rom.calls == 2);
    playhead.step_frame();
    playhead.step_frame();
    CHECK(playhead.cursor() == Cursor{1, 1, Stage::whole});

    playhead.step_line_back();
    playhead.step_line_back();
    CHECK(playhead.cursor() == Cursor{0, 11, Stage::drawn});
    playhead.run_to_line(5);
    CHECK(playhead.cursor() == Cursor{1, 5, Stage::drawn});
    playhead.step_frame_back();
    playhead.step_frame_back();
    CHECK(playhead.cursor() == Cursor{0, 5, Stage::whole});
    playhead.step_frame();
    CHECK(rom.calls == 24);
    playhead.run_to_line(2);
    CHECK(playhead.cursor() == Cursor{2, 2, Stage::drawn});
    CHECK(rom.calls == 27);
}

TEST_CASE_FIXTURE(Stepping, "seeking to a frame that is half drawn goes no further than its beam") {
    playhead.run_lines(12 + 4);
    playhead.seek(0);
    playhead.select_line(10);
    playhead.seek(99);
    CHECK(playhead.cursor() == Cursor{1, 3, Stage::drawn});
    playhead.select_line(6);
    CHECK(rom.line() == 7);
}

TEST_CASE_FIXTURE(Stepping, "a line breakpoint stops before that line's handlers, in each frame") {
    CHECK(play_until("line=8") == Cursor{0, 8, Stage::before});
    CHECK(rom.calls == 8);
    CHECK(rom.sea.scroll_x == 0);
    CHECK(play_until(" Line = 8 ") == Cursor{1, 8, Stage::before});
    CHECK(play_until("frame=3") == Cursor{3, 0, Stage::before});
    CHECK(play_until("frame=5,line=2") == Cursor{5, 2, Stage::before});
    playhead.seek(1);
    CHECK(play_until("frame=4") == Cursor{4, 0, Stage::before});
}

TEST_CASE_FIXTURE(Stepping, "a register breakpoint stops where the value changes or passes, and names the writer") {
    CHECK(play_until("sea.scroll_x") == Cursor{0, 8, Stage::drawn});
    CHECK(playhead.stop()->message == "Breakpoint sea.scroll_x: split changed it from 0 to 100");
    CHECK(play_until("scroll_x>102") == Cursor{3, 8, Stage::drawn});
    CHECK(play_until("plane0.scroll_x=6") == Cursor{6, 0, Stage::before});
    rom.extra = [&](int line) {
        if (line == 4) rom.sea.palette()[3] = white;
        if (line == 6) rom.sea.blend = Blend::add;
    };
    CHECK(play_until("palette0[3]=ffffff").line == 4);
    CHECK(play_until("sea.blend=add").line == 6);
}

TEST_CASE_FIXTURE(Stepping, "an effect passes a value once for each crossing, not on every line beyond it") {
    rom.wave.strength = 1;
    CHECK(play_until("scroll_x>1") == Cursor{0, 4, Stage::drawn});
    CHECK(play_until("scroll_x>1").line != 5);
}

TEST_CASE_FIXTURE(Stepping, "a breakpoint that is wrong says why") {
    CHECK(error_of("line=12") == "breakpoint 'line=12': the last line is 11");
    CHECK(error_of("frame>3") == "breakpoint 'frame>3': write it as frame=NUMBER");
    CHECK(error_of("sky.scroll_x") ==
          "breakpoint 'sky.scroll_x': nothing is named 'sky'; there are: screen, sea, boat");
    CHECK(error_of("sea.scrol").find("scroll_y") != std::string::npos);
    for (const char* text :
         {"", ",", "line=", "line=1,line=2", "scroll_x>", "scroll_x<>1", "palette0[256]", "source=1"}) {
        CHECK(error_of(text).starts_with("breakpoint '"));
    }
}

TEST_CASE_FIXTURE(Stepping, "ROM code can ask for a pause") {
    rom.extra = [&](int line) {
        if (rom.frame() == 2 && line == 3) rom.breakpoint("look");
    };
    playhead.run_lines(100);
    CHECK(playhead.cursor() == Cursor{2, 3, Stage::drawn});
    CHECK(playhead.stop()->message.starts_with("breakpoint() at playhead_test.cpp:"));
    CHECK(playhead.stop()->message.ends_with(": look"));
}

TEST_CASE_FIXTURE(Stepping, "code that throws pauses there with its message, and stepping goes on after it") {
    rom.extra = [&](int line) {
        if ((rom.frame() == 1 && line == 5) || (rom.frame() == 2 && line < 0)) throw std::runtime_error("boom");
    };
    playhead.run_lines(100);
    CHECK(playhead.cursor() == Cursor{1, 5, Stage::before});
    CHECK(playhead.stop()->is_error);
    CHECK(playhead.stop()->message == "handler 'extra' failed at frame 1, line 5: boom");
    playhead.run_lines(100);
    CHECK(playhead.cursor() == Cursor{2, 0, Stage::before});
    CHECK(playhead.stop()->message == "on_vblank failed at frame 2: boom");
    playhead.step_frame();
    CHECK(rom.calls == 3 * 12);
}

TEST_CASE_FIXTURE(Stepping, "catching up after a reload passes breakpoints and lands on the same line") {
    breakpoints.emplace_back(rom, "line=1");
    for (const Cursor target : {Cursor{2, 7, Stage::drawn}, Cursor{3, 4, Stage::before}, Cursor{5, 2, Stage::whole}}) {
        playhead.catch_up(target);
        CHECK(playhead.cursor() == target);
    }
    CHECK(rom.calls == 6 * 12);
}

TEST_CASE_FIXTURE(test::TestConsole, "opening in mid-frame finishes that frame first") {
    console.step_line();
    PlayRules rules;
    Playhead playhead(shared(), rules);
    playhead.keep_history();
    CHECK(playhead.cursor() == Cursor{1, 0, Stage::before});
    CHECK(rom.calls == 12);
}
