#include "hblank/console.hpp"

#include <doctest/doctest.h>

#include <filesystem>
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

struct Acting {
    static constexpr std::string_view name = "acting";
    std::function<void()> act;
    void apply(const EffectLine& /*at*/, PlaneRegisters& /*registers*/) const { act(); }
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
    CHECK(tried[0] == std::filesystem::absolute("/art/nowhere.png").string());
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

TEST_CASE("a ROM cannot make the host's calls, wherever its code runs") {
    using Call = std::function<void(Ppu&)>;
    struct Usurper : Rom {
        Usurper(Call given, int when) : Rom({2, 2}), call(std::move(given)), stage(when) {
            add_effect(add_plane(add_bitmap({.size = {1, 1}, .colors = {white}})), Acting{[this] { act(3); }});
            act(0);
        }
        void on_vblank() override { act(1); }
        void on_hblank(int /*line*/) override { act(2); }
        void act(int now) {
            if (now == stage) call(*this);
        }
        Call call;
        int stage;
    };
    const auto run = [](const Call& call, int stage) { Console(rom_type_at<Usurper>({}, call, stage)).step_frame(); };
    const std::vector<Call> calls{&Ppu::draw_line,
                                  &Ppu::draw_frame,
                                  &Ppu::skip_line,
                                  &Ppu::skip_frame,
                                  &Ppu::begin_frame,
                                  &Ppu::picture,
                                  [](Ppu& ppu) { ppu.restart_at(0); },
                                  [](Ppu& ppu) { ppu.draw_into(nullptr, 0); },
                                  [](Ppu& ppu) { ppu.set_observer(nullptr); }};
    const Call off_screen = [&](Ppu& /*ppu*/) {
        Ppu own({2, 2});
        for (const Call& call : calls) call(own);
    };
    for (int stage = 0; stage < 4; ++stage) {
        for (const Call& call : calls) CHECK_THROWS_WITH(run(call, stage), Contains("a ROM cannot call"));
        CHECK_NOTHROW(run(off_screen, stage));
    }
}

TEST_CASE("an observer may read the picture while it hears of a ROM's write") {
    struct Painter : Rom {
        Palette& palette = add_palette({});
        void on_vblank() override { palette[0] = white; }
    };
    struct Looker : Observer {
        void on_write(const Write& /*write*/) override { seen = ppu->picture().size; }
        const Ppu* ppu = nullptr;
        Size seen;
    } looker;
    Console console(rom_type<Painter>());
    looker.ppu = &console.rom();
    console.rom().set_observer(&looker);
    console.step_frame();
    CHECK(looker.seen == default_screen);
}

TEST_CASE("a slider moved between two lines outlasts the frame, in a replay too") {
    struct Bent : Rom {
        Running<Wave>& wave = add_effect(add_plane(add_bitmap({.size = {1, 1}, .colors = {white}})), Wave{});
        void on_hblank(int /*line*/) override { wave.step = 77; }
    };
    Console first(rom_type<Bent>());
    first.run_to(1, 9);
    game<Bent>(first).wave.amplitude = 2;
    first.note_tuned({"amplitude", &game<Bent>(first).wave.amplitude});
    Console second(rom_type<Bent>());
    second.replay(first.log());
    for (Console* console : {&first, &second}) {
        console->seek(3);
        CHECK(game<Bent>(*console).wave.amplitude == 2);
        CHECK(game<Bent>(*console).wave.step == Wave{}.step);
    }
}

TEST_CASE("a tunable that points to nothing, and a sprite's register divided by zero, are errors") {
    Rom rom;
    CHECK_THROWS_WITH(rom.add_tunable({"none", static_cast<double*>(nullptr)}), "the tunable 'none' points to nothing");
    Sprite& sprite = rom.add_sprite("sea.png");
    CHECK_THROWS_AS(sprite.tile /= 0, Error);
    CHECK_THROWS_AS(sprite.tile %= 0, Error);
}
