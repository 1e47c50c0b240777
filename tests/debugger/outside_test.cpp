#include <SDL_mixer.h>

#include <cstring>

#include "console/saves.hpp"
#include "debugger/bench.hpp"
#include "history/report/trace.hpp"
#include "support/command.hpp"
#include "support/sounds.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

/// The button a beeps and scores, and start quits.
struct Arcade : Rom {
    Arcade() {
        play_music("tune.ogg", {.volume = 0.5});
        bind_key("p", Button::b);
    }
    void on_vblank() override {
        if (pad().pressed(Button::a)) {
            play_sound("beep.wav", {.volume = 0.5, .pan = -1});
            save("score", ++score);
        }
        if (pad().pressed(Button::b)) stop_music();
        if (pad().pressed(Button::start)) quit();
        if (pointer().pressed()) clicked = pointer().position();
        watch("height", frame() * 2);
        show_box({frame(), 100, 20, 20}, rgb(0xff00ff));
    }

    int score = saved("score", 0);
    Point clicked;
};

struct Cabinet {
    RomContext context() const {
        folder.write("beep.wav", wav_tone(1000, 30));
        folder.write("tune.ogg", contents(source_path("tests/console/samples/tone.ogg")));
        RomContext made{.folders = {folder.path().string()}};
        give_saves(made, game, {});
        return made;
    }
    Arcade& arcade() { return static_cast<Arcade&>(console.rom()); }
    static bool hears_music() { return Mix_PlayingMusic() != 0 && Mix_PausedMusic() == 0; }
    static bool has_device() { return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0; }

    TempFolder folder;
    std::string game = folder / "arcade";
    Console console{rom_type<Arcade>(), context()};
};

void play_with(Bench& bench, SDL_Keycode key) {
    bench.press(key);
    bench.wait(2);
}

}  // namespace

TEST_CASE_FIXTURE(Cabinet, "only play is heard: not a step, a pause or a muted game") {
    Bench bench(console);
    play_with(bench, SDLK_PERIOD);
    CHECK_FALSE(has_device());
    play_with(bench, SDLK_PAUSE);
    play_with(bench, SDLK_z);
    CHECK(hears_music());
    CHECK(Mix_Playing(-1) == 1);

    play_with(bench, SDLK_PAUSE);
    CHECK_FALSE(hears_music());
    CHECK(Mix_Playing(-1) == 0);
    play_with(bench, SDLK_PAUSE);
    play_with(bench, SDLK_F8);
    play_with(bench, SDLK_z);
    CHECK_FALSE(hears_music());
    CHECK(Mix_Playing(-1) == 0);
    play_with(bench, SDLK_F8);
    CHECK(hears_music());
}

TEST_CASE_FIXTURE(Cabinet, "playing from a frame of the past brings its music back, and saves nothing again") {
    Bench bench(console);
    play_with(bench, SDLK_PAUSE);
    play_with(bench, SDLK_z);
    bench.wait(30);
    play_with(bench, SDLK_z);
    play_with(bench, SDLK_p);
    CHECK(bench.player.transport().playing());
    CHECK_FALSE(hears_music());

    play_with(bench, SDLK_HOME);
    play_with(bench, SDLK_PAUSE);
    bench.wait(10);
    CHECK(hears_music());
    CHECK(Mix_Playing(-1) == 1);
    play_with(bench, SDLK_PAUSE);
    CHECK(read_saves(game) == SavedValues{{"score", 2.0}});
}

TEST_CASE_FIXTURE(Cabinet, "frames that a window seeks past save nothing, and quit() closes it with all saved") {
    console.replay({.frames = {{bit(Button::a), 0}}});
    Bench bench(console, {.frame = 5});
    bench.wait(30);
    CHECK(read_saves(game).empty());
    play_with(bench, SDLK_z);
    play_with(bench, SDLK_z);
    play_with(bench, SDLK_RETURN);
    CHECK(bench.player.done());
    CHECK(read_saves(game) == SavedValues{{"score", 3.0}});
}

TEST_CASE_FIXTURE(Cabinet, "with no audio device the game plays on") {
    SDL_setenv("SDL_AUDIODRIVER", "none such", 1);
    Bench bench(console, {});
    play_with(bench, SDLK_z);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    CHECK_FALSE(has_device());
    CHECK(arcade().score == 1);
}

TEST_CASE_FIXTURE(Cabinet, "a sound comes out at its volume, on its side") {
    const std::string heard = folder / "heard.raw";
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", heard.c_str(), 1);
    console.replay({.frames = {{bit(Button::a) | bit(Button::b), 0}}});
    {
        Bench bench(console, {});
        bench.wait();
        CHECK(eventually([&] { return std::filesystem::file_size(heard) > 40'000; }));
    }
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const std::string bytes = contents(heard);
    std::vector<std::int16_t> samples(bytes.size() / 2);
    std::memcpy(samples.data(), bytes.data(), samples.size() * 2);
    std::array<int, 2> peaks{};
    for (std::size_t at = 0; at < samples.size(); ++at) peaks[at % 2] = std::max<int>(peaks[at % 2], samples[at]);
    CHECK(peaks[0] == doctest::Approx(8192).epsilon(0.02));
    CHECK(peaks[1] == 0);
}

TEST_CASE_FIXTURE(Cabinet, "the pointer is in screen pixels, in a zoomed window with bars and in the debugger") {
    Bench bench(console, {});
    bench.player.window().set_place({0, 0, 612, 480});
    bench.wait();
    bench.click(Point{50 + 2 * 30 + 1, 2 * 40});
    CHECK(arcade().clicked == Point{30, 40});
    CHECK(arcade().pointer().on_screen());
    bench.click(Point{49, 10});
    CHECK(arcade().clicked == Point{0, 5});
    CHECK_FALSE(arcade().pointer().on_screen());

    play_with(bench, SDLK_F1);
    play_with(bench, SDLK_PAUSE);
    const Rect picture = bench.place_of("picture");
    bench.click(Point{picture.x + 2 * 7, picture.y + 2 * 9});
    CHECK(arcade().clicked == Point{7, 9});
    CHECK(bench.player.transport().playing());
}

TEST_CASE_FIXTURE(Cabinet, "the debugger and the trace show a past frame's own boxes, variables and sounds") {
    Bench bench(console);
    play_with(bench, SDLK_PAUSE);
    bench.wait(8);
    const int beeped = bench.frame() + 1;
    play_with(bench, SDLK_z);
    bench.wait(40);
    play_with(bench, SDLK_PAUSE);
    play_with(bench, SDLK_q);
    bench.place_of("watch height");
    bench.click("sound " + std::to_string(beeped) + " beep.wav");
    REQUIRE(bench.frame() == beeped);

    const Rect picture = bench.place_of("picture");
    const auto has_box = [&] {
        const Canvas window = bench.look();
        const auto is_tinted = [&](int x) { return window.picture().at(picture.x + 2 * x, picture.y + 220).r > 20; };
        return is_tinted(beeped + 1) && !is_tinted(beeped - 1);
    };
    CHECK(has_box());
    bench.click("boxes");
    CHECK_FALSE(has_box());

    std::string trace;
    history::write_trace(*bench.player.transport().history(), beeped, [&](std::string_view text) { trace += text; });
    CHECK(
        has(trace, R"("sounds":[{"file":"beep.wav","volume":0.5,"pan":-1.0}],"saves":[{"name":"score","value":1.0}])"));
    CHECK(has(trace, R"({"name":"height","value":)" + std::to_string(2 * beeped)));
    CHECK(has(trace, R"("music":{"file":"tune.ogg","started":0,"volume":0.5,"loop":true})"));
}
