#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "effects/ruler.hpp"
#include "hblank/effects.hpp"

using namespace hblank;
using test::RulerScene;

namespace {

int whole_offset(const Strips& strips, int strip, int frame) {
    const double seconds = frame / 60.0 - strip * strips.delay;
    const double turn = std::fmod(std::max(seconds, 0.0) / strips.duration, 2);
    return static_cast<int>(std::floor(strips.amplitude * ease(strips.ease, std::min(turn, 2 - turn)) + 0.5));
}

int inside(int place, int length, Edge edge) {
    if (edge == Edge::wrap) return (place % length + length) % length;
    if (edge == Edge::clamp) return std::clamp(place, 0, length - 1);
    return place >= 0 && place < length ? place : -1;
}

struct Layout {
    Size screen;
    Size picture;
    Point scroll;
    Edge edge = Edge::clear;
};

/// The definition: every row of the endless plane is carried to its line, and the highest strip stays there.
std::vector<Point> carry_rows(const Strips& strips, const Layout& layout, int frame, int x) {
    std::vector<Point> shown(layout.screen.height, RulerScene::nothing);
    std::vector<int> winner(layout.screen.height, -1);
    const bool on_screen = strips.anchor == Anchor::screen;
    const int rows = on_screen ? layout.screen.height : layout.picture.height;
    for (int rest = -200; rest < 300; ++rest) {
        const int row = inside(rest + layout.scroll.y, layout.picture.height, layout.edge);
        const int cut = on_screen ? inside(rest, rows, Edge::clear) : row;
        if (cut < 0) continue;
        const int above = rows - 1 - cut;
        const int strip = strips.height > 0 ? above / strips.height : (2 * above + 1) * strips.count / (2 * rows);
        const int offset = whole_offset(strips, strip, frame);
        const int line = rest - (strips.axis == Axis::x ? 0 : offset);
        if (inside(line, layout.screen.height, Edge::clear) < 0 || strip <= winner[line]) continue;
        const int column =
            inside(x + layout.scroll.x - (strips.axis == Axis::y ? 0 : offset), layout.picture.width, layout.edge);
        winner[line] = strip;
        shown[line] = row < 0 || column < 0 ? RulerScene::nothing : Point{column, row};
    }
    return shown;
}

std::vector<Point> column_of(const RulerScene& scene, int x) {
    std::vector<Point> shown(scene.height());
    for (int y = 0; y < scene.height(); ++y) shown[y] = scene.source(x, y);
    return shown;
}

struct Dice {
    std::mt19937 random{7};  // NOLINT(bugprone-random-generator-seed)

    int operator()(int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); }

    Strips strips(int rows) {
        auto& roll = *this;
        return {.count = roll(1, rows),
                .height = roll(0, 2) == 0 ? roll(1, 20) : 0,
                .amplitude = roll(-40, 40) + 0.137,
                .duration = roll(1, 9) * 0.0913,
                .delay = roll(-3, 9) * 0.0171,
                .ease = static_cast<Ease>(roll(0, 34)),
                .axis = static_cast<Axis>(roll(0, 2))};
    }
};

}  // namespace

TEST_CASE("strip 0 is the bottom one, and the others wait their turn") {
    RulerScene scene({32, 50});
    scene.add_effect(scene.plane, Strips{.amplitude = 10, .delay = 0.25});
    scene.draw(30);
    CHECK(scene.source(16, 49) == Point{6, 49});
    CHECK(scene.source(16, 40) == Point{6, 40});
    CHECK(scene.source(16, 39) == Point{11, 39});
    CHECK(scene.source(16, 29) == Point{16, 29});
}

TEST_CASE("strips follow their definition on wrapped, clamped, scrolled and small planes") {
    Dice roll;
    for (int round = 0; round < 600; ++round) {
        CAPTURE(round);
        const Layout layout{{8, roll(1, 70)},
                            {roll(20, 60), roll(1, 90)},
                            {roll(-5, 20), roll(-60, 60)},
                            static_cast<Edge>(roll(0, 2))};
        Strips strips = roll.strips(layout.picture.height);
        strips.anchor = roll(0, 3) == 0 ? Anchor::screen : Anchor::plane;
        const int frame = roll(0, 300);

        RulerScene scene(layout.screen, layout.picture);
        scene.plane.set_edge(layout.edge);
        scene.plane.scroll_x = layout.scroll.x;
        scene.plane.scroll_y = layout.scroll.y;
        scene.add_effect(scene.plane, strips);
        scene.draw(frame);
        REQUIRE(column_of(scene, 4) == carry_rows(strips, layout, frame, 4));
    }
}

TEST_CASE("strips carry a sprite's rows out of its box") {
    Dice roll;
    for (int round = 0; round < 200; ++round) {
        CAPTURE(round);
        const Layout layout{{64, 80}, {40, roll(1, 40)}, {-roll(0, 20), -roll(-10, 70)}};
        const Strips strips = roll.strips(layout.picture.height);
        const int frame = roll(0, 300);

        RulerScene scene(layout.screen, layout.picture);
        scene.plane.visible = false;
        Sprite& sprite = scene.add_sprite(scene.add_tileset(scene.plane.bitmap(), {.tile = layout.picture}));
        sprite.move_to(-layout.scroll.x, -layout.scroll.y);
        scene.add_effect(sprite, strips);
        scene.draw(frame);
        REQUIRE(column_of(scene, 30) == carry_rows(strips, layout, frame, 30));
    }
}

TEST_CASE("no strip jumps when the duration changes") {
    RulerScene scene({128, 12});
    auto& strips = scene.add_effect(scene.plane, Strips{.count = 12, .amplitude = 60, .duration = 1, .delay = 0.4});
    scene.draw_frame();
    for (int frame = 1; frame < 600; ++frame) {
        const auto before = column_of(scene, 100);
        if (frame % 100 == 0) strips.duration = strips.duration == 1 ? 0.55 : 1;
        scene.draw_frame();
        for (int line = 0; line < 12; ++line) REQUIRE(std::abs(scene.source(100, line).x - before[line].x) <= 2);
    }
}

TEST_CASE("strips repeat once the last has begun") {
    CHECK(Strips::comb().period().frames == 60);
    CHECK(Strips::comb().period().settled == 330);
    CHECK(Strips{.height = 16, .delay = 0.5}.period({256, 240}, {256, 100}).settled == 6 * 30);
    CHECK(Strips{.duration = 0}.period().frames == 0);
}

TEST_CASE("the preset rekka tears the picture on both axes, in proportion to its size, and leaves no hole") {
    const auto reach = [](Size size) {
        test::RulerScene scene(size);
        scene.plane.set_edge(Edge::clear);
        scene.add_effect(scene.plane, Strips::rekka());
        Point most;
        for (int frame = 0; frame < 36; ++frame) {
            scene.draw(frame);
            REQUIRE(std::ranges::count(scene.pixels(), 0, &Color::a) == 0);
            for (int y = size.height / 4; y < size.height * 3 / 4; ++y) {
                const Point from = scene.source(size.width / 2, y);
                most = {std::max(most.x, std::abs(from.x - size.width / 2)), std::max(most.y, std::abs(from.y - y))};
            }
        }
        return most;
    };
    const int percent = static_cast<int>(Strips::rekka().amplitude);
    CHECK(reach({100, 200}) == Point{percent, 2 * percent});
    CHECK(reach({200, 100}) == Point{2 * percent, percent});
}

TEST_CASE("interlaced strips on y go both ways") {
    test::RulerScene scene({4, 40});
    scene.plane.set_edge(Edge::clear);
    scene.add_effect(scene.plane, Strips{.count = 4, .amplitude = 3, .delay = 0, .axis = Axis::y, .interlace = true});
    scene.draw(30);
    CHECK(scene.source(0, 34).y == 37);
    CHECK(scene.source(0, 24).y == 21);
    CHECK(scene.source(0, 20) == test::RulerScene::nothing);
}
