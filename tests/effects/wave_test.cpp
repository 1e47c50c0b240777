#include <doctest/doctest.h>

#include "effects/ruler.hpp"
#include "hblank/effects.hpp"

using namespace hblank;
using test::RulerScene;

TEST_CASE("the default wave moves line 0 right by 15, and repeats exactly after 72 frames") {
    RulerScene scene({64, 80});
    const auto& wave = scene.add_effect(scene.plane, Wave{});
    scene.draw(0);
    const auto first = scene.pixels();
    CHECK(scene.source(30, 0) == Point{15, 0});
    CHECK(scene.source(30, 18) == Point{30, 18});
    CHECK(scene.source(30, 36) == Point{45, 36});
    CHECK(wave.period().frames == 72);
    scene.draw(72 * 1000);
    CHECK(scene.pixels() == first);
}

TEST_CASE("an offset of exactly a half stays on the diagonal") {
    RulerScene scene({64, 80});
    scene.add_effect(scene.plane, Wave{.axis = Axis::xy});
    scene.draw(0);
    CHECK(scene.source(30, 12) == Point{22, 20});
    CHECK(scene.source(30, 24) == Point{37, 17});
}

TEST_CASE("each shape has its own offset an eighth of a turn in") {
    const auto offset = [](Shape shape) {
        RulerScene scene({64, 2});
        scene.add_effect(scene.plane, Wave{.amplitude = 20, .step = 45, .shape = shape});
        scene.draw(0);
        return 32 - scene.source(32, 1).x;
    };
    CHECK(offset(Shape::cosine) == 14);
    CHECK(offset(Shape::triangle) == 10);
    CHECK(offset(Shape::sawtooth) == -15);
    CHECK(offset(Shape::square) == 20);
}

TEST_CASE("interlace, strength, lines and start each do their part") {
    RulerScene scene({64, 8});
    auto& wave = scene.add_effect(scene.plane, Wave{.amplitude = 20, .step = 0, .interlace = true});
    wave.strength = 0.5;
    wave.lines = {2, 3};
    wave.start = 9;
    scene.draw(9);
    CHECK(scene.source(32, 1).x == 32);
    CHECK(scene.source(32, 2).x == 22);
    CHECK(scene.source(32, 3).x == 42);
    CHECK(scene.source(32, 4).x == 32);
}

TEST_CASE("waves add to the scroll and to each other") {
    RulerScene scene({64, 4});
    scene.plane.scroll_x = 10;
    scene.add_effect(scene.plane, Wave{.amplitude = 3, .step = 0, .speed = 0});
    scene.add_effect(scene.plane, Wave{.amplitude = 4, .step = 0, .speed = 0});
    scene.draw(5);
    CHECK(scene.source(0, 3) == Point{3, 3});
}

TEST_CASE("a wave does not jump when its speed changes") {
    RulerScene scene({64, 1});
    auto& wave = scene.add_effect(scene.plane, Wave{.amplitude = 20, .speed = 1});
    for (int frame = 0; frame < 500; ++frame) scene.draw_frame();
    const int before = scene.source(32, 0).x;
    wave.speed = 2;
    scene.draw_frame();
    CHECK(std::abs(scene.source(32, 0).x - before) <= 1);
}
