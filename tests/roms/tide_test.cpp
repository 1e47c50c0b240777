#include <doctest/doctest.h>

#include <algorithm>
#include <optional>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {
namespace {

constexpr int tide_bar_line = 208;

struct Tide : Console {
    explicit Tide(const RomContext& context = {}) : Console(built_in_rom("tide"), context) {}

    std::string scene() { return rom().scenes().back().text(); }

    std::optional<double> watched(std::string_view name) {
        const auto& watches = rom().frame_output().watches;
        const auto found = std::ranges::find(watches, name, &FrameOutput::Watch::name);
        return found == watches.end() ? std::nullopt : std::optional(found->value);
    }

    bool sounded(std::string_view file) {
        return std::ranges::any_of(rom().frame_output().sounds,
                                   [&](const FrameOutput::Sound& sound) { return sound.file->name == file; });
    }

    void play(Buttons buttons, int frames = 1) {
        hold(buttons);
        seek(rom().frame() + frames);
    }

    template <class Test>
    void play_until(Buttons buttons, const Test& done) {
        for (const int limit = rom().frame() + 2000; !done(); play(buttons)) REQUIRE(rom().frame() < limit);
    }

    /// Runs to the end of the first frame of the first level.
    void start(Buttons buttons) {
        play(buttons);
        play_until(0, [&] { return scene() != "title()"; });
    }

    Canvas draw() {
        step_frame();
        return Canvas(rom().picture());
    }
};

/// A whole game by the autopilot.
struct TideRun {
    std::vector<std::string> scenes;
    std::vector<Buttons> buttons;  ///< From the second frame of the first level.
    double fewest_lives = 3;
    double pearls = 0;
    bool saved = false;
};

TideRun let_tide_play() {
    TideRun run;
    Tide tide;
    tide.start(0);
    for (run.scenes = {tide.scene()}; tide.scene() != "title()";) {
        REQUIRE(tide.rom().frame() < 5000);
        tide.play(0);
        if (tide.scene() != run.scenes.back()) run.scenes.push_back(tide.scene());
        const double steer = tide.watched("steer").value_or(0);
        const Buttons way = steer == 0 ? Buttons{} : bit(steer < 0 ? Button::left : Button::right);
        run.buttons.push_back(tide.watched("leap") == 1 ? way | bit(Button::a) : way);
        run.fewest_lives = std::min(run.fewest_lives, tide.watched("lives").value_or(3));
        run.pearls = tide.watched("pearls").value_or(run.pearls);
    }
    run.saved = !tide.rom().saved_values().empty();
    return run;
}

}  // namespace

TEST_CASE("tide draws its golden pictures") {
    Demo demo("tide");
    check_golden(demo.picture_at(20), "tide_title");
    check_golden(demo.picture_at(266), "tide");
    check_golden(demo.picture_at(1560), "tide_harbour");
    check_golden(demo.picture_at(3050), "tide_light");
}

TEST_CASE("tide's autopilot finishes all three levels unhurt, and saves no time") {
    const TideRun run = let_tide_play();
    CHECK(run.scenes == std::vector<std::string>{"stage(1)", "stage(2)", "stage(3)", "ending()", "title()"});
    CHECK(run.fewest_lives == 3);
    CHECK(run.pearls > 30);
    CHECK_FALSE(run.saved);
}

TEST_CASE("a player who finishes tide saves the time, unless an earlier one is better") {
    const TideRun run = let_tide_play();
    const auto best_after = [&](const SavedValues& before) {
        Tide tide({.saved = before});
        tide.start(bit(Button::a));
        for (const Buttons buttons : run.buttons) tide.play(buttons);
        return tide.rom().saved("best", 0);
    };
    const int time = best_after({});
    CHECK(time > 40 * frames_per_second);
    CHECK(time < std::ssize(run.buttons));
    CHECK(best_after({{"best", time + 1.0}}) == time);
    CHECK(best_after({{"best", time - 1.0}}) == time - 1);

    Tide proud({.saved = {{"best", 1.0 * time}}});
    CHECK(count_differences(proud.draw(), Tide().draw()) > 100);
}

TEST_CASE("a fall into tide's water costs a life, and the third ends the game with no time saved") {
    Tide tide;
    tide.start(bit(Button::a));
    for (int lives = 2; lives >= 0; --lives) {
        tide.play_until(0, [&] { return tide.watched("above water") > 30; });
        CHECK(tide.scene() == "stage(1)");
        CHECK(tide.watched("pearls") == 0);
        const int set_off = tide.rom().frame();
        tide.play_until(bit(Button::right), [&] { return tide.sounded("tide/splash.ogg"); });
        CHECK(tide.rom().frame() - set_off < 150);
        CHECK(tide.watched("lives") == lives);
        CHECK(tide.watched("pearls") > 0);
    }
    tide.play(0, 100);
    CHECK(tide.scene() == "ending()");
    CHECK(tide.rom().saved_values().empty());
}

TEST_CASE("a key stops tide's autopilot, and the water then reaches a cat that stands still") {
    Tide tide;
    tide.seek(1500);
    REQUIRE(tide.scene() == "stage(2)");
    tide.play(bit(Button::start));
    tide.play(0, 60);
    CHECK(tide.scene() == "stage(1)");
    CHECK(tide.watched("steer") == 0);
    tide.play_until(0, [&] { return tide.sounded("tide/splash.ogg"); });
    CHECK(tide.watched("lives") == 2);
}

TEST_CASE("tide's pause holds the picture, and the game goes on as if there had been none") {
    Tide paused;
    Tide steady;
    for (Tide* tide : {&paused, &steady}) {
        tide->start(bit(Button::a));
        tide->play(bit(Button::right), 40);
    }
    steady.play(0);
    paused.play(bit(Button::start));
    paused.play(bit(Button::right) | bit(Button::a), 5);
    CHECK(paused.scene() == "pause()");
    const Canvas held = paused.draw();
    paused.play(bit(Button::left), 1000);
    CHECK(count_differences(held, paused.draw()) == 0);

    paused.play(bit(Button::start));
    for (Tide* tide : {&paused, &steady}) tide->play(0, 30);
    CHECK(count_differences(paused.draw(), steady.draw()) == 0);
}

TEST_CASE("tide's water bends only the lines between its surface and the status bar") {
    const Canvas rippled = Demo("tide").picture_at(266);
    const Canvas calm = Demo("tide", {{"ripple", "0"}}).picture_at(266);
    const auto differences = [&](Lines lines) {
        return count_differences(lines_of(rippled, lines), lines_of(calm, lines));
    };
    CHECK(differences({0, 150}) == 0);
    CHECK(differences({170, tide_bar_line - 1}) > 1000);
    CHECK(differences({tide_bar_line, 239}) == 0);
}

}  // namespace hblank::test
