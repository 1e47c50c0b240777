#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "effects/catalog.hpp"
#include "effects/parameter_text.hpp"
#include "effects/ruler.hpp"
#include "hblank/effects.hpp"

using namespace hblank;
using test::RulerScene;

namespace {

void set_number(const Parameter& parameter, double value) {
    if (const auto* const number = std::get_if<double*>(&parameter.value)) **number = value;
    if (const auto* const whole = std::get_if<int*>(&parameter.value)) **whole = Fixed(value).round();
}

}  // namespace

TEST_CASE("a reflection mirrors the rows above the water line") {
    RulerScene scene({32, 100});
    scene.add_effect(scene.plane, Reflection{.level = 0.6, .amplitude = 0, .squash = 1, .tint = white});
    scene.draw(3);
    CHECK(scene.source(9, 59) == Point{9, 59});
    CHECK(scene.source(9, 60) == Point{9, 59});
    CHECK(scene.source(9, 99) == Point{9, 20});
}

TEST_CASE("haze grows with height, and leaves no gap at a picture's edges") {
    RulerScene scene({64, 100});
    scene.plane.set_edge(Edge::clear);
    scene.add_effect(scene.plane, Haze{.amplitude = 12, .growth = 1});
    std::array<int, 2> moved = {};
    for (int frame = 0; frame < 120; frame += 7) {
        scene.draw(frame);
        for (int line = 0; line < 100; ++line) moved[line / 50] += std::abs(scene.source(32, line).x - 32);
        for (const Color pixel : scene.pixels()) REQUIRE(pixel.a == 255);
    }
    CHECK(moved[0] > 2 * moved[1]);
    CHECK(moved[1] > 0);
}

TEST_CASE("haze leaves the edges of a cut-out clear") {
    RulerScene scene({64, 100});
    scene.plane.set_edge(Edge::clear);
    scene.plane.bitmap().set(63, 99, transparent);
    scene.add_effect(scene.plane, Haze{.amplitude = 12});
    scene.draw(0);
    CHECK(std::ranges::count(scene.pixels(), 0, &Color::a) > 100);
}

TEST_CASE("each parallax band is faster than the one above") {
    RulerScene scene({64, 40});
    scene.add_effect(scene.plane, Parallax{.bands = 4, .top = 0, .speed = 2, .depth = 4});
    scene.draw(10);
    for (int line = 0; line < 40; ++line) CHECK(scene.source(0, line).x == 5 * (line / 10 + 1));
}

TEST_CASE("perspective narrows the ground towards the horizon and leaves the sky alone") {
    RulerScene scene({64, 100}, {250, 250});
    scene.plane.scroll_x = 93;
    scene.add_effect(scene.plane, Perspective{.horizon = 0.2, .zoom = 1, .fog = 0});
    scene.draw(0);
    const auto span = [&](int line) { return scene.source(42, line).x - scene.source(22, line).x; };
    CHECK(scene.source(5, 19) == Point{98, 19});
    CHECK(span(99) == 20);
    CHECK(std::abs(span(59) - 40) <= 1);
    CHECK(scene.source(32, 59).y < scene.source(32, 99).y);
}

TEST_CASE("an iris shows a circle") {
    RulerScene scene({60, 80});
    scene.add_effect(scene.plane, Iris{.radius = 0.4, .pulse = 0, .color = transparent});
    scene.draw(0);
    for (int y = 0; y < 80; ++y) {
        for (int x = 0; x < 60; ++x) REQUIRE((scene.source(x, y).x >= 0) == (std::hypot(x - 29.5, y - 39.5) < 20));
    }
}

TEST_CASE("every effect moves, repeats after its period, and fades to nothing with its strength") {
    constexpr Size size{48, 60};
    for (const EffectKind& kind : effect_kinds()) {
        CAPTURE(std::string(kind.name));
        RulerScene scene(size);
        if (kind.make()->recolors()) scene.index_colors();
        scene.draw(0);
        const auto plain = scene.pixels();
        Effect& effect = add_effect_from_text(scene, test::at_work(kind.name));
        const Period period = effect.loop(size, size);
        const int first = static_cast<int>(period.settled) + 1;

        scene.draw(first);
        const auto bent = scene.pixels();
        scene.draw(first + 7);
        CHECK((scene.pixels() != bent) == (kind.name != "gradient"));
        scene.draw(first + Fixed(period.frames).round());
        CHECK(scene.pixels() == bent);
        effect.strength = 1e-7;
        scene.draw(first);
        CHECK(scene.pixels() == plain);
    }
}

TEST_CASE("after any number in any parameter, an effect goes back to its usual picture") {
    for (const EffectKind& kind : effect_kinds()) {
        CAPTURE(std::string(kind.name));
        RulerScene scene({8, 12});
        if (kind.make()->recolors()) scene.index_colors();
        Effect& effect = add_effect_from_text(scene, kind.name);
        scene.draw(20);
        const auto usual = scene.pixels();
        if (auto* const strips = dynamic_cast<Strips*>(&effect)) strips->axis = Axis::xy;
        for (const Parameter& parameter : effect.all_parameters()) {
            for (const double value : {double{NAN}, double{INFINITY}, -1e300, 1e300, -1.0, 0.0, 1e-300, 1.0}) {
                set_number(parameter, value);
                scene.draw(20);
                effect.loop({8, 12}, {8, 12});
            }
        }
        const auto defaults = kind.make();
        const Parameters from = defaults->all_parameters();
        const Parameters to = effect.all_parameters();
        for (std::size_t i = 0; i < to.size(); ++i) set_parameter(to[i], parameter_text(from[i]));
        effect.forget_phase();
        scene.draw(20);
        CHECK(scene.pixels() == usual);
    }
}

TEST_CASE("a reflection smears no row, however deep the water") {
    for (const double level : {0.0, 0.02, 0.2, 0.4, 0.65, 0.9}) {
        for (const auto& [squash, strength] : {std::pair{1.0, 1.0}, {1.25, 1.0}, {4.0, 1.0}, {1.0, 0.5}}) {
            RulerScene scene({8, 200});
            scene.add_effect(scene.plane, Reflection{.level = level, .amplitude = 0, .squash = squash, .tint = white})
                .strength = strength;
            scene.draw(0);
            for (int line = 5; line < 200; ++line) {
                INFO("level ", level, ", line ", line);
                const auto same = [&](int above) { return scene.source(0, line - above) == scene.source(0, line); };
                REQUIRE_FALSE(std::ranges::all_of(std::array{1, 2, 3, 4, 5}, same));
            }
        }
    }
}

TEST_CASE("haze and a reflection never bring the bottom of a background to its top, but let it tile sideways") {
    RulerScene scene({64, 100});
    scene.add_effect(scene.plane, Haze{.amplitude = 8, .growth = 0});
    scene.add_effect(scene.plane, Reflection{.tint = white});
    int wrapped_lines = 0;
    for (int frame = 0; frame < 120; frame += 3) {
        scene.draw(frame);
        REQUIRE(scene.source(32, 0).y < 20);
        for (int line = 0; line < 100; ++line) wrapped_lines += scene.source(0, line).x > 20 ? 1 : 0;
    }
    CHECK(wrapped_lines > 0);
}
