#include <doctest/doctest.h>

#include <algorithm>

#include "play.hpp"

namespace rekka {
namespace {

using hblank::Button;

TEST_CASE("self-play meets hundreds of bullets in three stages, beats the boss and starts again") {
    for (const char* seed : {"1", "2", "3"}) {
        CAPTURE(seed);
        Play play(Settings{{"seed", seed}});
        REQUIRE(play.skip_to(Phase::stage, 3 * second));
        std::array<int, 4> most_bullets{};
        const auto won = [&] {
            int& most = most_bullets.at(play.game.stage());
            most = std::max(most, play.battle.bullets.count());
            return play.game.phase() == Phase::victory;
        };
        REQUIRE(play.skip_until(won, 3 * minute));
        CHECK(std::ranges::min(most_bullets) >= 50);
        CHECK(most_bullets[2] >= 200);
        CHECK(most_bullets[3] >= 300);
        CHECK(play.battle.ship.power > 2);
        REQUIRE(play.skip_to(Phase::stage, 10 * second));
        CHECK(play.game.stage() == 0);
        CHECK(play.game.plays_itself());
    }
}

TEST_CASE("a key on the title starts the player's own game") {
    for (const Button button : {Button::start, Button::a, Button::b, Button::left}) {
        Play play;
        play.skip(20);
        play.tap(button);
        CHECK(play.game.phase() == Phase::stage);
        CHECK_FALSE(play.game.plays_itself());
        CHECK(play.battle.bombs == 3);
    }
}

TEST_CASE("an arrow takes the ship over where it is, with a clear sky and a score of its own") {
    Play play(Settings{{"stage", "3"}});
    REQUIRE(play.skip_until([&] { return play.battle.bullets.count() > 100; }, minute));
    const int demo_score = play.battle.score;
    const Vec before = play.battle.ship.at();
    play.tap(Button::left);
    CHECK_FALSE(play.game.plays_itself());
    CHECK(play.game.stage() == 2);
    CHECK(play.battle.ship.at().x == doctest::Approx(before.x - Tuning{}.ship_speed));
    CHECK(play.battle.bullets.count() < 50);
    CHECK(play.battle.score < demo_score);
    CHECK(play.battle.ship.shield > second);
}

TEST_CASE("start leaves the demo for a new game") {
    Play play;
    REQUIRE(play.skip_until([&] { return play.game.stage() == 1; }, minute));
    play.tap(Button::start);
    CHECK_FALSE(play.game.plays_itself());
    CHECK(play.game.stage() == 0);
    CHECK(play.battle.score == 0);
}

TEST_CASE("an idle player loses each life in turn, and then the game") {
    Play play(Settings{{"auto_bomb", "false"}});
    play.tap(Button::start);
    for (int lives = 3; lives > 0; --lives) {
        REQUIRE(play.battle.lives == lives);
        REQUIRE(play.skip_until([&] { return play.battle.ship.flying(); }, 2 * second));
        REQUIRE(play.skip_until([&] { return !play.battle.ship.flying(); }, minute));
    }
    REQUIRE(play.skip_to(Phase::game_over, 1));

    SUBCASE("fire starts another, but not at once") {
        play.tap(Button::a);
        CHECK(play.game.phase() == Phase::game_over);
        play.skip(2 * second);
        CHECK_FALSE(play.battle.ship.flying());
        play.tap(Button::a);
        CHECK(play.game.phase() == Phase::stage);
        CHECK(play.battle.lives == 3);
    }
    SUBCASE("left alone, it goes back to the title and plays itself") {
        REQUIRE(play.skip_to(Phase::title, 10 * second));
        REQUIRE(play.skip_to(Phase::stage, 20 * second));
        CHECK(play.game.plays_itself());
    }
}

TEST_CASE("hits cost the bombs first, and then a life") {
    Play play;
    play.tap(Button::start);
    REQUIRE(play.skip_until([&] { return play.battle.bombs == 0; }, minute));
    CHECK(play.battle.lives == 3);
    REQUIRE(play.skip_until([&] { return play.battle.lives == 2; }, minute));
    CHECK(play.battle.bombs == 3);
}

TEST_CASE("a bomb uses one of the stock and clears the bullets above its front") {
    Play play(Settings{{"stage", "4"}, {"bombs", "1"}, {"auto_bomb", "false"}});
    play.tap(Button::start);
    REQUIRE(play.skip_until([&] { return play.battle.bullets.count() > 100 && play.battle.ship.flying(); }, minute));
    play.tap(Button::b);
    CHECK(play.battle.bombs == 0);
    play.skip(field_height / ShockWave::speed + 2);
    CHECK(play.battle.bullets.count() == 0);
    CHECK(play.battle.boss.health() < 1);

    REQUIRE(play.skip_until([&] { return !play.battle.shock_wave.running(); }, second));
    play.tap(Button::b);
    CHECK_FALSE(play.battle.shock_wave.running());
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
