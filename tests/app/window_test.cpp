#include <csignal>
#include <filesystem>

#include "export/formats/png.hpp"
#include "support/display.hpp"
#include "support/workshop.hpp"

using namespace hblank;
using namespace hblank::test;
namespace fs = std::filesystem;

namespace {

void check_shows(const Display& display, const Canvas& expected, Rect area, const std::string& name) {
    Canvas shown;
    eventually([&] {
        shown = display.screenshot();
        return shown.size() == expected.size() &&
               count_differences(crop(shown.picture(), area), crop(expected.picture(), area)) == 0;
    });
    REQUIRE(shown.size() == expected.size());
    check_picture(crop(shown.picture(), area), crop(expected.picture(), area), name);
}

}  // namespace

TEST_CASE("the step keys show what render draws") {
    const Workshop shop;
    Display display;
    Process game({hblank_program(), "run", "wave", "--scale", "2", "--frame", "9", "--line", "60"},
                 shop.options(display.options()));
    display.wait_for_window("frame 9, line 60");
    for (const char* key : {"slash", "slash", "slash"}) display.press(key);
    display.wait_for_window("frame 9, line 63");
    // The beam's mark lies between these two areas, and the numbers below them.
    const Canvas stopped = shop.render({"wave", "--scale", "2", "--frame", "9", "--line", "63"});
    check_shows(display, stopped, {0, 0, 512, 128}, "window-above-beam");
    check_shows(display, stopped, {0, 130, 512, 250}, "window-below-beam");
    CHECK(display.screenshot().picture().at(0, 128) == rgb(0xffe020));

    for (const char* key : {"period", "period"}) display.press(key);
    display.wait_for_window("frame 10, line 239");
    check_shows(display, shop.render({"wave", "--scale", "2", "--frame", "10"}), {0, 0, 512, 380}, "window-frame");
    display.press("F3");
    check_shows(display, shop.render({"wave", "--scale", "2", "--frame", "10", "--crt"}), {0, 0, 512, 380},
                "window-crt");

    display.press("F12");
    REQUIRE(eventually([&] { return fs::exists(shop / "wave-1.png"); }));
    check_picture(read_png(shop / "wave-1.png"), shop.render({"wave", "--frame", "10"}), "window-screenshot");
    display.press("p");
    display.wait_for_window("^wave .F2");
    display.xdotool({"keydown", "Escape"});
    CHECK(game.wait().status == 0);
}

TEST_CASE("a resized window has whole pixels, black bars and a checkerboard where the picture is clear") {
    const Workshop shop;
    Canvas art({32, 16}, transparent);
    art.rows().at(0, 0) = rgb(0xff0000);
    write_png(shop / "art.png", art);
    Display display;
    Process game({hblank_program(), "run", "art.png", "--scale", "1"}, shop.options(display.options()));
    display.wait_for_window("art.png");
    display.resize({100, 60});
    Canvas shown;
    REQUIRE(eventually([&] {
        shown = display.screenshot();
        return shown.size() == Size{100, 60} && shown.picture().at(4, 8) == rgb(0xff0000);
    }));
    CHECK(shown.picture().at(2, 6) == rgb(0xff0000));
    CHECK(shown.picture().at(1, 6) == black);
    CHECK(shown.picture().at(2, 5) == black);
    CHECK(shown.picture().at(5, 6) == rgb(0x666666));
    CHECK(shown.picture().at(26, 6) == rgb(0x999999));
}

TEST_CASE("keys move between demos and record a GIF") {
    const Workshop shop;
    Display display;
    Process game({hblank_program(), "run", "wave", "--scale", "1"}, shop.options(display.options()));
    display.wait_for_window("^wave .F2");
    display.press("Next");
    CHECK(eventually([&] { return !display.title().starts_with("wave"); }));
    display.press("Prior");
    display.wait_for_window("^wave .F2");
    display.press("F9");
    display.wait_for_window("recording");
    display.press("F9");
    REQUIRE(eventually([&] { return fs::exists(shop / "wave-1.gif"); }));
    CHECK(contents(shop / "wave-1.gif").starts_with("GIF89a"));
}

TEST_CASE("with no display the window points to render, unless a driver was chosen") {
    const Workshop shop;
    const Outcome unseen = run_hblank(
        {"run", "wave"}, {.environment = {{"DISPLAY", {}}, {"WAYLAND_DISPLAY", "none"}, {"SDL_VIDEODRIVER", {}}}});
    CHECK(unseen.status == 1);
    CHECK(has(unseen.err, "hblank render"));
    CHECK(shop.hblank({"run", "wave", "--quit-after", "3", "--record", "run.input"}).status == 0);
    CHECK(contents(shop / "run.input") == "hblank-input 2\n0 - -\n1 - -\n2 - -\n");
    CHECK(shop.hblank({"debug", "wave", "--quit-after", "3"}).status == 0);
}

TEST_CASE("Ctrl-C saves the GIF that is being recorded") {
    const Workshop shop;
    Display display;
    Process game({hblank_program(), "run", "wave", "--scale", "1"}, shop.options(display.options()));
    display.wait_for_window("^wave .F2");
    display.press("F9");
    display.wait_for_window("recording");
    game.signal(SIGINT);
    CHECK(game.wait().status == 128 + SIGINT);
    CHECK(shop.names() == std::vector<std::string>{"wave-1.gif"});
    CHECK(contents(shop / "wave-1.gif").ends_with(';'));
}

TEST_CASE("at a zoom of 150%, stripes of one pixel all have the same weight") {
    const Workshop shop;
    Canvas art({64, 32}, black);
    for (int x = 0; x < 64; x += 3) paste(Canvas({1, 32}, white), art.rows(), {x, 0});
    write_png(shop / "art.png", art);
    Display display;
    Process game({hblank_program(), "run", "art.png", "--scale", "1", "--fit"}, shop.options(display.options()));
    display.wait_for_window("art.png");
    display.resize({96, 48});
    Canvas shown;
    // The rows are alike once the note about tuning has gone.
    REQUIRE(eventually([&] {
        const Picture now = (shown = display.screenshot()).picture();
        return now.at(95, 47).g > 200 && std::ranges::equal(now.row(20), now.row(47));
    }));
    for (int stripe = 3; stripe < 60; stripe += 3) {
        int light = 0;
        for (int x = stripe * 3 / 2 - 1; x < stripe * 3 / 2 + 3; ++x) light += shown.picture().at(x, 20).g;
        CHECK(std::abs(light - 255 * 3 / 2) < 16);
    }
}
