#include <doctest/doctest.h>

#include <cmath>

#include "effects/catalog.hpp"
#include "effects/register_text.hpp"
#include "effects/ruler.hpp"
#include "hblank/effects.hpp"

using namespace hblank;
using test::RulerScene;

namespace {

/// Column x shows entry x, which has a red of 10 x.
struct Swatches : RulerScene {
    Swatches() : RulerScene({12, 9}) {
        Image image{.size = {12, 1}};
        for (std::uint8_t i = 0; i < 12; ++i) {
            image.indices.push_back(i);
            image.palette.push_back(rgb(10 * i, 0, 0));
        }
        plane.source = &add_bitmap(image);
    }

    int red(int frame_number, int x, int y = 0) {
        draw(frame_number);
        return picture().at(x, y).r;
    }
};

}  // namespace

TEST_CASE("at frame f, cycle shows what Palette::cycle does for floor(speed * f / 60) steps") {
    for (const int tenths : {7, 100, 125, -45}) {
        Swatches scene;
        Swatches by_hand;
        scene.add_effect(scene.plane, ColorCycle{.first = 2, .last = 8, .speed = tenths / 10.0});
        for (int frame = 0; frame < 1300; ++frame) {
            by_hand.plane.palette().cycle(2, 8, static_cast<int>(std::floor(tenths * frame / 600.0)));
            scene.draw(frame);
            by_hand.draw(frame);
            REQUIRE(scene.pixels() == by_hand.pixels());
        }
        CHECK(scene.plane.palette().colors() == scene.plane.palette().original());
    }
}

TEST_CASE("a cycle can blend its steps, go back and forth, and move down the lines") {
    Swatches scene;
    auto& cycle = scene.add_effect(scene.plane, ColorCycle{.first = 0, .last = 3, .speed = 30, .smooth = true});
    CHECK(scene.red(1, 2) == 15);
    cycle.smooth = false;
    cycle.pingpong = true;
    std::vector<int> reds(8);
    for (int step = 0; step < 8; ++step) reds[step] = scene.red(2 * step, 3);
    CHECK(reds == std::vector{30, 20, 10, 0, 10, 20, 30, 20});
    CHECK(cycle.period().frames == 12);
    cycle.pingpong = false;
    cycle.step = 0.25;
    CHECK(scene.red(4, 3, 0) == 10);
    CHECK(scene.red(4, 3, 4) == 20);
    CHECK(scene.red(6, 3, 4) == 10);
}

TEST_CASE("planes that share a palette cycle it once, on the effect's lines alone, from the colours that a ROM set") {
    Swatches scene;
    scene.add_plane(*scene.plane.source, "twin");
    scene.plane.palette()[1] = rgb(200, 0, 0);
    add_effect_from_text(scene, "cycle:first=1,last=5,speed=60,lines=2..3");
    CHECK(scene.red(1, 2, 1) == 20);
    CHECK(scene.red(1, 2, 2) == 200);
    CHECK(scene.red(1, 2, 4) == 20);
}

TEST_CASE("an observer hears a cycle's writes on every line") {
    struct : Observer {
        int writes = 0;
        void on_write(const Write& write) override { writes += int{write.address.device == Device::palette}; }
    } listener;
    Swatches scene;
    scene.add_effect(scene.plane, ColorCycle{.first = 1, .last = 4, .speed = 60});
    scene.set_observer(&listener);
    scene.draw(1);
    scene.set_observer(nullptr);
    CHECK(listener.writes == 4 * scene.height());
}

TEST_CASE("a cycle keeps within the palette, and refuses art that has none") {
    Swatches scene;
    CHECK(dynamic_cast<ColorCycle&>(add_effect_from_text(scene, "cycle")).last == 11);
    CHECK_THROWS_WITH(add_effect_from_text(scene, "cycle:last=12"), doctest::Contains("up to 11"));
    CHECK_THROWS_WITH(add_effect_from_text(scene, "cycle:first=5,last=2"), doctest::Contains("not be after last"));
    RulerScene many({20, 20});
    CHECK_THROWS_WITH(many.add_effect(many.plane, ColorCycle{}), doctest::Contains("256 colours"));
    CHECK_THROWS_WITH(add_effect_from_text(many, "cycle"), doctest::Contains("256 colours"));
}

TEST_CASE("an RGBA plane of few colours cycles them in the order that they first appear") {
    RulerScene scene({4, 4});
    scene.add_effect(scene.plane, ColorCycle{.first = 0, .last = 5, .speed = 60});
    scene.draw(1);
    CHECK(scene.source(0, 1) == Point{3, 0});
    CHECK(scene.source(0, 2) == Point{0, 2});
}

TEST_CASE("scroll moves the picture left and up, and wraps only on an axis that moves") {
    RulerScene scene({20, 30}, {20, 10});
    scene.plane.set_edge(Edge::clear);
    auto& scroll = scene.add_effect(scene.plane, AutoScroll{.x = 1.5});
    scene.draw(10);
    CHECK(scene.source(7, 3) == Point{2, 3});
    CHECK(scene.source(7, 13) == RulerScene::nothing);
    scroll.y = -0.25;
    scene.draw(8);
    CHECK(scene.source(0, 11) == Point{12, 9});
    CHECK(scroll.period({}, {20, 10}).frames == doctest::Approx(40));
}

TEST_CASE("a gradient has its top's tint on the first line, and its bottom's on the last") {
    RulerScene scene({1, 101});
    auto& gradient =
        scene.add_effect(scene.plane, TintGradient{.top = rgb(255, 255, 200), .bottom = rgb(255, 255, 100)});
    const auto blues = [&] {
        scene.draw(0);
        std::vector<int> all;
        for (const int y : {0, 20, 60, 100}) all.push_back(scene.picture().at(0, y).b);
        return all;
    };
    CHECK(blues() == std::vector{200, 180, 140, 100});
    gradient.from = 0.5;
    CHECK(blues() == std::vector{200, 200, 180, 100});
    gradient.bands = 2;
    CHECK(blues() == std::vector{200, 200, 200, 100});
}

TEST_CASE("a register of every type is set by its name in a trace") {
    Swatches scene;
    scene.plane.palette().name = "reds";
    set_register(scene, "ruler.opacity", "0.5");
    set_register(scene, "blend", "Color-Dodge");
    set_register(scene, "plane0.lines_first", "3");
    set_register(scene, "ruler.visible", "off");
    set_register(scene, "screen.backdrop", "#102030");
    set_register(scene, "screen_brightness", "0.25");
    set_register(scene, "reds[2]", "00ff00");
    set_register(scene, "ruler.palette_override", "reds");
    CHECK(scene.plane.opacity == 0.5);
    CHECK(scene.plane.blend == Blend::color_dodge);
    CHECK(scene.plane.lines.first == 3);
    CHECK_FALSE(scene.plane.visible);
    CHECK(scene.backdrop == rgb(0x102030));
    CHECK(scene.screen_brightness == 0.25);
    CHECK(scene.plane.palette_override->get(2) == rgb(0x00ff00));

    CHECK_THROWS_WITH(set_register(scene, "ruler.opactiy", "1"), doctest::Contains("The nearest is 'opacity'"));
    CHECK_THROWS_WITH(set_register(scene, "rulr.opacity", "1"), doctest::Contains("The nearest is 'ruler'"));
    CHECK_THROWS_WITH(set_register(scene, "ruler.opacity", "half"), doctest::Contains("must be a number"));
    CHECK_THROWS_WITH(set_register(scene, "ruler.source", "reds"), doctest::Contains("cannot hold a palette"));
}
