#include "hblank/table.hpp"

#include <doctest/doctest.h>

#include "effects/ruler.hpp"

using namespace hblank;
using test::RulerScene;

namespace {

std::vector<int> scrolls(RulerScene& scene) {
    scene.draw_frame();
    std::vector<int> all(scene.height());
    for (int line = 0; line < scene.height(); ++line) all[line] = scene.source(0, line).x;
    return all;
}

}  // namespace

TEST_CASE("a table gives a register a value on each line, from the start of its range") {
    RulerScene scene({32, 8});
    auto& table = add_table(scene, "wobble", scene.plane.scroll_x, {1, 2, 3}, {2, 6});
    CHECK(scrolls(scene) == std::vector{0, 0, 1, 2, 3, 1, 2, 2});
    CHECK(table.handler->name == "wobble");
    CHECK(std::string(table.handler->added_at.file).ends_with("table_test.cpp"));

    table.shift = -1;
    CHECK(scrolls(scene) == std::vector{0, 0, 3, 1, 2, 3, 1, 1});
    table.repeat = false;
    CHECK(scrolls(scene) == std::vector{0, 0, 1, 1, 2, 3, 3, 3});
    table.hold = 2;
    CHECK(scrolls(scene) == std::vector{0, 0, 1, 1, 1, 2, 2, 2});
    table.values.clear();
    CHECK(scrolls(scene) == std::vector<int>(8));
}

TEST_CASE("a relative table adds to the game's scroll and never accumulates") {
    RulerScene scene({32, 4});
    add_table(scene, "wobble", scene.plane.scroll_x, {1, 2}).relative = true;
    scene.plane.scroll_x = 10;
    CHECK(scrolls(scene) == std::vector{11, 12, 11, 12});
    scene.plane.scroll_x = 20;
    CHECK(scrolls(scene) == std::vector{21, 22, 21, 22});
}

TEST_CASE("a table can drive a flag, the screen and a sprite") {
    RulerScene scene({16, 4}, {4, 4});
    Sprite& sprite = scene.add_sprite(scene.add_tileset(scene.plane.bitmap(), {.tile = {2, 4}}));
    add_table(scene, "blinds", scene.plane.visible, {true, false});
    add_table(scene, "bars", scene.backdrop, {white, black});
    add_table(scene, "lean", sprite.x, {8, 10});
    add_table(scene, "turn", sprite.tile, {0, 1}).relative = true;
    scene.draw_frame();
    CHECK(scene.source(1, 0) == Point{1, 0});
    CHECK(scene.picture().at(1, 1) == black);
    CHECK(scene.source(10, 1) == Point{2, 1});
}

TEST_CASE("gradients and tables write palette entries") {
    Ppu ppu({2, 8});
    Palette& palette =
        ppu.add_plane(ppu.add_bitmap({.size = {2, 1}, .indices = {0, 1}, .palette = {black, black}})).palette();
    auto& sky = add_gradient(ppu, "sky", palette[0], {{1, rgb(0, 0, 0)}, {5, rgb(200, 0, 0)}, {6, white}});
    add_table(ppu, "stripes", palette[1], {white, black});
    ppu.draw_frame();
    CHECK(ppu.picture().at(0, 0) == black);
    CHECK(ppu.picture().at(0, 3) == rgb(100, 0, 0));
    CHECK(ppu.picture().at(0, 7) == white);
    CHECK(ppu.picture().at(1, 2) == white);
    CHECK(ppu.picture().at(1, 3) == black);

    sky.hold = 2;
    ppu.draw_frame();
    CHECK(ppu.picture().at(0, 3) == rgb(50, 0, 0));
}
