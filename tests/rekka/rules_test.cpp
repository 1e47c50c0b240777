#include <doctest/doctest.h>

#include <algorithm>

#include "play.hpp"
#include "rekka/shock_wave.hpp"
#include "support/pictures.hpp"

namespace rekka {
namespace {

using hblank::Button;

TEST_CASE("self-play meets hundreds of bullets in three stages, beats the boss and starts again") {
    for (const char* seed : {"1", "2", "3"}) {
        CAPTURE(seed);
        Play play(Settings{{"seed", seed}});
        REQUIRE(play.skip_to("Stage", 3 * second));
        std::array<double, 4> most_bullets{};
        const auto won = [&] {
            double& most = most_bullets.at(std::get<std::int64_t>(play.game.scenes().back().arguments.at(0)) - 1);
            most = std::max(most, play.watched("bullets"));
            return play.player.round > 0;
        };
        REQUIRE(play.skip_until(won, 3 * minute));
        CHECK(std::ranges::min(most_bullets) >= 50);
        CHECK(most_bullets[2] >= 200);
        CHECK(most_bullets[3] >= 300);
        CHECK(play.player.power > 2);
        REQUIRE(play.skip_to("Title", 5 * second));
        CHECK(play.skip_to("Stage(1)", 3 * second));
        CHECK(play.game.saved_values().empty());
        CHECK(play.player.is_demo);
    }
}

TEST_CASE("a key on the title starts the player's own game") {
    for (const Button button : {Button::start, Button::a, Button::b, Button::left}) {
        Play play;
        play.skip(20);
        play.tap(button);
        CHECK(play.skip_to("Stage", second));
        CHECK_FALSE(play.player.is_demo);
        CHECK(play.player.bombs == 3);
    }
}

TEST_CASE("an arrow takes the ship over where it is, with a clear sky and a score of its own") {
    Play play(Settings{{"stage", "3"}});
    REQUIRE(play.skip_until([&] { return play.watched("bullets") > 100; }, minute));
    const int demo_score = play.player.score;
    const double before = play.ship().x;
    play.tap(Button::left);
    CHECK_FALSE(play.player.is_demo);
    CHECK(play.scene() == "Stage(3)");
    CHECK(double{play.ship().x} == doctest::Approx(before - Tuning{}.ship_speed));
    CHECK(play.watched("bullets") < 50);
    CHECK(play.player.score < demo_score);
    CHECK(play.watched("shield") > second);
}

TEST_CASE("start leaves the demo for a new game") {
    Play play;
    REQUIRE(play.skip_to("Stage(2)", minute));
    play.tap(Button::start);
    CHECK_FALSE(play.player.is_demo);
    CHECK(play.scene() == "Stage(1)");
    CHECK(play.player.score == 0);
}

TEST_CASE("an idle player loses each life in turn, and then the game") {
    Play play(Settings{{"auto_bomb", "false"}});
    play.start();
    for (int lives = 3; lives > 0; --lives) {
        REQUIRE(play.player.lives == lives);
        REQUIRE(play.skip_until([&] { return play.ship().visible.get(); }, 2 * second));
        REQUIRE(play.skip_until([&] { return !play.ship().visible.get(); }, minute));
    }
    REQUIRE(play.skip_to("GameOver", 2 * second));

    SUBCASE("fire starts another, but not at once") {
        play.tap(Button::a);
        play.skip(2 * second);
        CHECK(play.scene() == "GameOver()");
        CHECK(play.game.frame_output().music.file == nullptr);
        play.tap(Button::a);
        CHECK(play.skip_to("Stage", second));
        CHECK(play.player.lives == 3);
    }
    SUBCASE("left alone, it goes back to the title and plays itself") {
        REQUIRE(play.skip_to("Title", 10 * second));
        REQUIRE(play.skip_to("Stage", 20 * second));
        CHECK(play.player.is_demo);
    }
}

TEST_CASE("hits cost the bombs first, and then a life") {
    Play play;
    play.start();
    REQUIRE(play.skip_until([&] { return play.player.bombs == 0; }, minute));
    CHECK(play.player.lives == 3);
    REQUIRE(play.skip_until([&] { return play.player.lives == 2; }, minute));
    CHECK(play.player.bombs == 3);
}

TEST_CASE("a bomb uses one of the stock and clears the bullets above its front") {
    Play play(Settings{{"stage", "4"}, {"bombs", "1"}, {"auto_bomb", "false"}});
    play.start();
    REQUIRE(play.skip_until([&] { return play.watched("bullets") > 100 && play.ship().visible.get(); }, minute));
    play.tap(Button::b);
    CHECK(play.player.bombs == 0);
    play.skip(field_height / ShockWave::speed + 2);
    CHECK(play.watched("bullets") == 0);
    CHECK(play.watched("boss") < 1);

    REQUIRE(play.skip_until([&] { return play.watched("shock wave") == 0; }, second));
    play.tap(Button::b);
    CHECK(play.watched("shock wave") == 0);
}

TEST_CASE("a pause stops the stage and quietens the music, and the game goes on as if there had been none") {
    Play paused;
    Play straight;
    for (Play* play : {&paused, &straight}) {
        play->start();
        play->skip(4 * second);
    }
    paused.tap(Button::start);
    paused.skip(5 * second);
    CHECK(paused.scene() == "Pause()");
    CHECK(paused.game.frame_output().music.volume < 0.5);
    paused.tap(Button::start);
    straight.skip(2);
    for (Play* play : {&paused, &straight}) {
        play->skip(second);
        play->console.step_frame();
    }
    CHECK(paused.game.frame_output().music.volume == 1);
    hblank::test::check_picture(paused.game.picture(), straight.game.picture(), "rekka_after_pause");
}

TEST_CASE("a player's best score is saved, even if they give up, and a worse one leaves it") {
    Play play;
    play.start();
    play.console.hold(bit(Button::a));
    play.skip(10 * second);
    play.tap(Button::start);
    const int score = play.player.score;
    play.tap(Button::select);
    REQUIRE(play.scene() == "Title()");
    play.start();
    play.skip(2 * second);
    CHECK(score > 0);
    CHECK(play.game.saved("best", 0) == score);
}

TEST_CASE("scenes fade through black, and leave nothing behind") {
    Play play;
    const auto objects = [&] { return play.game.sprites().count() + play.game.bitmaps().count(); };
    const int on_title = objects();
    double light = 1;
    std::string scene = play.scene();
    while (play.player.round == 0 || scene != "Title()") {
        play.skip(1);
        if (play.scene() != scene) CHECK(light == 0);
        scene = play.scene();
        REQUIRE(std::abs(std::exchange(light, play.game.screen_brightness) - play.game.screen_brightness) < 0.07);
        REQUIRE(play.game.frame() < 3 * minute);
    }
    CHECK(objects() == on_title);
}

TEST_CASE("a setting that the game cannot use is refused by name") {
    CHECK_THROWS_WITH(Play(Settings{{"stage", "5"}}).skip(1), doctest::Contains("stage must be from 1 to 4"));
    CHECK_THROWS_WITH(Play(Settings{{"strip_height", "0"}}).skip(1),
                      doctest::Contains("strip_height must be from 4 to 54"));
}

TEST_CASE("the game runs with every slider at either end") {
    Tuning tuning;
    for (const bool high : {false, true}) {
        Settings settings;
        for (const hblank::Parameter& parameter : tuning.parameters()) {
            const auto end = static_cast<int>(high ? parameter.high : parameter.low);
            if (!std::holds_alternative<bool*>(parameter.value))
                settings.push_back({parameter.name, std::to_string(end)});
        }
        Play play(settings);
        for (int look = 0; look < 40; ++look) {
            play.skip(3 * second);
            CHECK_NOTHROW(play.console.step_frame());
        }
    }
}

}  // namespace
}  // namespace rekka
