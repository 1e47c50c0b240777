#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "play.hpp"
#include "rekka/shock_wave.hpp"
#include "support/pictures.hpp"

namespace rekka {
namespace {

using hblank::Button;
using hblank::Fixed;
using Registers = hblank::PlaneRegisters;

/// How many different values the register has over the field.
std::size_t variety(const std::vector<Registers>& lines, Fixed Registers::* field) {
    std::set<int> values;
    for (int line = 0; line < field_height; ++line) values.insert((lines[line].*field).round());
    return values.size();
}

std::vector<hblank::Color> status_bar(const Play& play) {
    std::vector<hblank::Color> pixels;
    for (int y = field_height; y < play.game.height(); ++y) {
        std::ranges::copy(play.game.picture().row(y), std::back_inserter(pixels));
    }
    return pixels;
}

TEST_CASE("the title, each stage and the boss match their golden pictures") {
    Play play;
    for (const auto& [name, frame] :
         {std::pair{"title", 80}, {"magma", 720}, {"shaft", 2200}, {"maw", 3700}, {"boss", 4800}}) {
        play.console.seek(frame);
        play.console.step_frame();
        hblank::test::check_golden(play.game.picture(), std::string("rekka_") + name);
    }
}

TEST_CASE("drawing the frames or skipping them gives the same game") {
    Play drawn(Settings{{"stage", "4"}});
    Play skipped(Settings{{"stage", "4"}});
    for (int frame = 0; frame < 600; ++frame) drawn.console.step_frame();
    skipped.skip(599);
    skipped.console.step_frame();
    hblank::test::check_picture(skipped.game.picture(), drawn.game.picture(), "rekka_skipped");
}

TEST_CASE("the status bar is the same whether or not the field above it is torn") {
    for (const char* stage : {"1", "2", "3"}) {
        CAPTURE(stage);
        Play torn(Settings{{"stage", stage}, {"tear", "3"}});
        Play calm(Settings{{"stage", stage}, {"tear", "0"}, {"scroll_speed", "0"}, {"glow_speed", "0"}});
        for (int look = 0; look < 24; ++look) {
            torn.skip(40);
            calm.skip(40);
            const auto ground = torn.record("ground");
            calm.console.step_frame();
            CHECK(variety(ground, &Registers::scroll_x) > 4);
            CHECK(variety(ground, &Registers::scroll_y) > 4);
            CHECK(ground[field_height - 1].source != ground[field_height].source);
            CHECK(status_bar(torn) == status_bar(calm));
        }
    }
}

TEST_CASE("neither the ship nor a shock wave shows on the status bar") {
    Play play;
    // The gauge grows meanwhile, so only the row of controls is compared.
    const auto controls = [&] {
        play.console.step_frame();
        const auto bar = status_bar(play);
        return std::vector(bar.end() - 9 * field_width, bar.end());
    };
    const auto on_title = controls();
    play.start();
    REQUIRE(play.ship().y > field_height);
    CHECK(controls() == on_title);
    play.tap(Button::b);
    REQUIRE(play.skip_until([&] { return play.watched("shock wave") > play.game.height(); }, 2 * second));
    CHECK(controls() == on_title);
}

TEST_CASE("one key turns the raster effects off and on, and the demo plays on") {
    for (const char* stage : {"1", "2", "3", "4"}) {
        CAPTURE(stage);
        Play play(Settings{{"stage", stage}});
        play.skip(7 * second);
        const char* plane = play.watched("boss") > 0 ? "boss" : "ground";
        CHECK(variety(play.record(plane), &Registers::scroll_x) > 4);
        play.tap(Button::x);
        CHECK(variety(play.record(plane), &Registers::scroll_x) == 1);
        CHECK(variety(play.record(plane), &Registers::scroll_y) == 1);
        play.tap(Button::x);
        CHECK(variety(play.record(plane), &Registers::scroll_x) > 4);
        CHECK(play.player.is_demo);
    }
}

TEST_CASE("a bomb ripples the lines behind its front, which moves down") {
    Play bombing;
    Play quiet;
    for (Play* play : {&bombing, &quiet}) play->start();
    bombing.tap(Button::b);
    quiet.skip(2);
    int last_front = 0;
    for (int look = 0; look < 4; ++look) {
        for (Play* play : {&bombing, &quiet}) play->skip(10);
        const auto rippled = bombing.record("ground");
        const auto plain = quiet.record("ground");
        std::set<int> moved;
        for (int line = 0; line < field_height; ++line) {
            if (rippled[line].scroll_x != plain[line].scroll_x) moved.insert(line);
        }
        REQUIRE(moved.size() > 30);
        CHECK(*moved.rbegin() - *moved.begin() < ShockWave::wake);
        CHECK(*moved.rbegin() > last_front + 30);
        last_front = *moved.rbegin();
    }
}

}  // namespace
}  // namespace rekka
