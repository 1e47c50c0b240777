#include "hblank/console.hpp"

#include <doctest/doctest.h>

#include <stdexcept>

#include "hblank/effects.hpp"

using namespace hblank;
using doctest::Contains;

namespace {

struct Diary : Rom {
    Diary() : Rom({4, 3}) {
        add_handler("second", [this](int at) { text += "s" + std::to_string(at); }, {1, 1});
    }
    void on_vblank() override { text += pad().pressed(Button::a) ? "V" : "v"; }
    void on_hblank(int at) override { text += "h" + std::to_string(at); }

    std::string text;
};

/// Its picture depends on all the input and tuning so far.
struct Counter : Rom {
    Counter() : Rom({2, 4}) {}
    void on_vblank() override { total += speed * (1 + pad().x() + 2 * pad(1).y()); }
    void on_hblank(int at) override {
        total += speed / 8;
        backdrop = rgb(static_cast<int>(total) % 256, at, frame() % 256);
    }

    double& speed = tunable("speed", 1, 0, 10);
    double speed_in_constructor = speed;
    double total = 0;
};

struct Thrower : Rom {
    void on_vblank() override {
        ++vblanks;
        if (frame() == 1) throw std::logic_error("early");
    }
    void on_hblank(int at) override {
        if (frame() == 2 && at == 7) throw std::runtime_error("late");
    }

    int vblanks = 0;
};

template <class T>
T& game(Console& console) {
    return static_cast<T&>(console.rom());
}

std::vector<Color> pixels(const Console& console) {
    const Picture picture = console.rom().picture();
    std::vector<Color> column;
    column.reserve(picture.size.height);
    for (int y = 0; y < picture.size.height; ++y) column.push_back(picture.at(0, y));
    return column;
}

}  // namespace

TEST_CASE("a frame is input, VBLANK, then each line's handlers with on_hblank first") {
    Console console(rom_type<Diary>());
    console.hold(bit(Button::a));
    console.begin_frame();
    console.begin_frame();
    CHECK(game<Diary>(console).text == "V");
    console.step_line();
    console.step_frame();
    console.step_line();
    CHECK(game<Diary>(console).text == "Vh0h1s1h2vh0");
}

TEST_CASE("only a ROM that overrides on_hblank has that handler") {
    struct Plain : Rom {};
    class Private : public Rom {
        void on_hblank(int /*line*/) override {}
    };
    CHECK(Console(rom_type<Plain>()).rom().handlers().empty());
    CHECK(Console(rom_type<Private>()).rom().handlers()[0].name == "on_hblank");
}

TEST_CASE("a setting and a screen size hold before the constructor goes on") {
    Console console(rom_type<Counter>(), {.settings = {{"SPEED", "2.5"}}, .screen = Size{9, 7}});
    CHECK(game<Counter>(console).speed_in_constructor == 2.5);
    CHECK(console.rom().screen_size() == Size{9, 7});
}

TEST_CASE("a mistyped setting lists the tunables") {
    CHECK_THROWS_WITH(Console(rom_type<Counter>(), {.settings = {{"sped", "2"}}}), Contains("use speed"));
    CHECK_THROWS_WITH(Console(rom_type<Counter>(), {.settings = {{"speed", "x"}}}), Contains("speed must be a number"));
}

TEST_CASE("seeking runs the game without drawing") {
    Console drawn(rom_type<Counter>());
    Console sought(rom_type<Counter>());
    const std::vector<Color> blank = pixels(sought);
    for (int frame = 0; frame < 20; ++frame) drawn.step_frame();
    sought.seek(20);
    CHECK(game<Counter>(sought).total == game<Counter>(drawn).total);
    CHECK(pixels(sought) == blank);
}

TEST_CASE("a replay of input and tunings reaches the same state and picture") {
    Console first(rom_type<Counter>());
    for (int line = 0; line < 203; ++line) {
        first.hold(Input{static_cast<Buttons>(line * 7 % 16), static_cast<Buttons>(line % 13)});
        first.step_line();
        if (line % 17 != 15) continue;
        game<Counter>(first).speed = line / 3.0;
        first.note_tuned(first.rom().tunables()[0]);
    }
    Console second(rom_type<Counter>());
    second.replay(first.log());
    second.hold(bit(Button::left));
    second.run_to(first.rom().frame(), first.rom().line());
    CHECK(game<Counter>(second).total == game<Counter>(first).total);
    CHECK(game<Counter>(second).speed == game<Counter>(first).speed);
    CHECK(pixels(second) == pixels(first));
    CHECK(second.log() == first.log());
}

TEST_CASE("a tuned effect is replayed, and a drag while paused leaves one entry") {
    struct Bent : Rom {
        Plane& plane = add_plane(add_bitmap({.size = {1, 1}, .colors = {white}}));
        Running<Wave>& other = add_effect(plane, Wave{});
        Running<Wave>& wave = add_effect(plane, Wave{});
    };
    Console first(rom_type<Bent>());
    first.seek(3);
    for (const double amplitude : {1.0, 2.0, 3.0}) {
        game<Bent>(first).wave.amplitude = amplitude;
        first.note_tuned({"amplitude", &game<Bent>(first).wave.amplitude});
    }
    CHECK(first.log().tunings.size() == 1);

    Console second(rom_type<Bent>());
    second.replay(first.log());
    second.run_to(3);
    CHECK(game<Bent>(second).wave.amplitude == 3);
    CHECK(game<Bent>(second).other.amplitude == Wave{}.amplitude);
}

TEST_CASE("code that throws is named with its frame and line, and is not run twice") {
    Console console(rom_type<Thrower>());
    CHECK_THROWS_WITH_AS(console.seek(9), "on_vblank failed at frame 1: early", HandlerError);
    CHECK_THROWS_WITH_AS(console.seek(9), "handler 'on_hblank' failed at frame 2, line 7: late", HandlerError);
    console.seek(9);
    CHECK(game<Thrower>(console).vblanks == 9);
}

TEST_CASE("a missing picture is named, and so is the file that was looked for") {
    struct Missing : Rom {
        Plane& plane = add_plane("nowhere.png");
    };
    std::vector<std::string> tried;
    CHECK_THROWS_WITH(Console(rom_type<Missing>(), {.folders = {"/art"}, .files_tried = &tried}),
                      Contains("nowhere.png"));
    REQUIRE_FALSE(tried.empty());
    CHECK(tried[0] == "/art/nowhere.png");
}

TEST_CASE("a breakpoint in a ROM reaches whoever listens") {
    struct Breaker : Rom {
        void on_vblank() override { breakpoint("here"); }
    };
    Console console(rom_type<Breaker>());
    console.seek(1);
    std::string heard;
    console.on_breakpoint = [&](std::string_view message, CodePlace) { heard += message; };
    console.seek(2);
    CHECK(heard == "here");
}

TEST_CASE("a ROM that restarts its own time is stopped") {
    struct Restarter : Rom {
        void on_vblank() override {
            if (frame() == 5) restart_at(0);
        }
    };
    Console console(rom_type<Restarter>());
    CHECK_THROWS_WITH(console.seek(9), Contains("on_vblank failed at frame 5: a ROM cannot"));
}

TEST_CASE("a tunable whose name an option or a recording could not hold is refused") {
    Counter rom;
    for (const char* name : {"", "a=b", "a\nb", "Speed"}) CHECK_THROWS_AS(rom.tunable(name, 0, 0, 1), Error);
}

TEST_CASE("a recorded value of the wrong kind names its frame") {
    Console console(rom_type<Counter>());
    console.replay({.frames = {}, .tunings = {{3, 0, {"speed", "fast"}}}});
    CHECK_THROWS_WITH(console.seek(9), Contains("recorded at frame 3: speed must be a number"));
}

TEST_CASE("--set refuses what --effect would, for an effect in the ROM's code") {
    struct Torn : Rom {
        Running<Strips>& strips = add_effect(add_plane(add_bitmap({.size = {1, 1}, .colors = {white}})), Strips{});
        Torn() { add_tunable({"pieces", &strips.count, 1, 9, ""}); }
    };
    for (const char* name : {"pieces", "strips[0].count"}) {
        CHECK_NOTHROW(Console(rom_type<Torn>(), {.settings = {{name, "3"}}}));
        CHECK_THROWS_WITH(Console(rom_type<Torn>(), {.settings = {{name, "0"}}}), Contains("count must be above 0"));
    }
}
