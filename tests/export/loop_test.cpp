#include "export/frames/loop.hpp"

#include <limits>

#include "export/subjects.hpp"
#include "hblank/effects.hpp"
#include "support/test_art.hpp"

namespace hblank::test {

namespace {

Loop loop_of(const Subject& subject) { return common_loop(periods_of(*subject.start().ppu)); }

void check_seamless(const Subject& subject, FrameRange expected) {
    const Loop loop = loop_of(subject);
    CHECK(loop.seamless);
    CHECK(loop.frames.first == expected.first);
    CHECK(loop.frames.last == expected.last);
    for (const int frame : {expected.first, expected.first + 1, expected.first + 7}) {
        CHECK(frame_of(subject, frame) == frame_of(subject, frame + expected.count()));
    }
}

}  // namespace

TEST_CASE("an effect gives exactly one loop, from when its last strip has begun") {
    const Canvas art = noise({30, 24}, 1);
    check_seamless(bent(art, Wave{}), {0, 71});
    check_seamless(bent(art, Wave{.speed = -7}), {0, 359});
    check_seamless(bent(art, Strips{}), {12, 71});
    check_seamless(bent(art, Strips{.delay = -0.05}), {0, 59});
    check_seamless(bent(art, Strips::comb()), {330, 389});
    check_seamless(bent(art, Strips::stepped()), {13, 60});
}

TEST_CASE("stacked effects loop when all of them do, after the last has started") {
    check_seamless(picture_subject(noise({30, 24}, 1),
                                   [](Ppu& ppu, Plane& plane) {
                                       ppu.add_effect(plane, Wave{});
                                       ppu.add_effect(plane, Strips{}).start = 100;
                                       ppu.add_effect(plane, Wave{.speed = 1.2345}).strength = 0;
                                   }),
                   {112, 471});
}

TEST_CASE("effects that travel loop at any strength, and after an effect that clamps the edges") {
    const Canvas art = pixel_art({30, 24}, 50);
    check_seamless(
        picture_subject(art, [](Ppu& ppu, Plane& plane) { ppu.add_effect(plane, Parallax{}).strength = 0.5; }),
        {0, 119});
    check_seamless(
        picture_subject(art, [](Ppu& ppu, Plane& plane) { ppu.add_effect(plane, Perspective{}).strength = 0.5; }),
        {0, 23});
    check_seamless(picture_subject(art,
                                   [](Ppu& ppu, Plane& plane) {
                                       ppu.add_effect(plane, Reflection{});
                                       ppu.add_effect(plane, Parallax{});
                                   }),
                   {0, 179});
}

TEST_CASE("a motion that begins after the last frame that can be exported has no loop") {
    CHECK_FALSE(loop_of(bent(noise({8, 8}, 1), Strips{.delay = 1e9})).seamless);
}

TEST_CASE("the animated tiles that a map places count towards its loop") {
    const auto add_map = [](Ppu& ppu, Plane& plane) {
        std::vector<Tile> tiles = cut_tiles(plane.bitmap(), {.tile = {4, 4}});
        tiles[0].animation = 0;
        tiles[3].animation = 1;
        Tileset& tileset = ppu.add_tileset(tiles, {{"used", {{0, 250}, {1, 250}}}, {"unused", {{2, 777}}}});
        ppu.add_plane(ppu.add_map(tileset, {.columns = 1, .rows = 1}, std::vector{0}));
    };
    check_seamless(picture_subject(noise({8, 8}, 1), add_map), {0, 29});
}

TEST_CASE("a sprite with nothing to show has no period") {
    const auto add_sprites = [](Ppu& ppu, Plane& plane) {
        Tileset& tiles = ppu.add_tileset(plane.bitmap(), {.tile = {4, 4}});
        Sprite& bare = ppu.add_sprite(tiles, 0);
        bare.tileset = nullptr;
        ppu.add_effect(bare, Wave{});
        ppu.add_sprite(tiles, 0).tile = 99;
    };
    CHECK(loop_of(picture_subject(noise({8, 8}, 1), add_sprites)).frames == FrameRange{0, 71});
}

TEST_CASE("with no short period the nearest length is chosen, and the user is told") {
    CHECK(common_loop({{.frames = 100.01}}).frames == FrameRange{0, 99});
    CHECK_FALSE(common_loop({{.frames = 100.01}}).seamless);
    CHECK(common_loop({{.frames = std::numeric_limits<double>::infinity()}}).frames == FrameRange{0, 599});

    const TempFolder folder;
    const std::string notes = notes_of(bent(noise({4, 4}, 1), Wave{.speed = 0.1}), {.path = folder / "a.gif"});
    CHECK(has(notes, "no short period"));
    CHECK(has(notes, "The nearest that loops is wave:speed=0.3"));
}

TEST_CASE("a speed that will not loop gets the nearest that will, unless the frames are given") {
    const TempFolder folder;
    const Subject subject = bent(noise({8, 8}, 1), Wave{.amplitude = 3, .speed = 7.3});
    CHECK(has(notes_of(subject, {.path = folder / "a%02d.png"}), "wave:speed=7.3469"));
    REQUIRE(folder.names().size() == 49);
    CHECK(read_png(folder / "a48.png") ==
          frame_of(bent(noise({8, 8}, 1), Wave{.amplitude = 3, .speed = 360 / 49.0}), 48));
    CHECK(notes_of(subject, {.path = folder / "b.png", .frames = FrameRange{0, 1}}).empty());
}

TEST_CASE("speeds are fitted to each other and to an animation, which keeps its own") {
    const Run run =
        picture_subject(noise({50, 30}, 1), [](Ppu& ppu, Plane& plane) {
            ppu.add_effect(plane, AutoScroll{.x = 0.37, .y = -0.61});
            ppu.add_effect(plane, Strips{.duration = 0.47, .delay = 0});
            ppu.add_sprite(ppu.add_tileset(plane.bitmap(), {.tile = {4, 4}}, {{"a", {{0, 450}, {1, 400}}}})).play("a");
        }).start();
    REQUIRE_FALSE(loop_length(periods_of(*run.ppu)));
    const LoopFit fit = fit_to_loop(*run.ppu).value();
    CHECK(fit.frames % 51 == 0);
    CHECK(fit.factor < 1.04);
    fit.apply();
    CHECK(loop_length(periods_of(*run.ppu)) == fit.frames);
}

TEST_CASE("an animation that is long, or no whole number of frames, loops after one play") {
    CHECK(loop_length({{.frames = 12.6, .slack = 0.5}}) == 63);
    CHECK(loop_length({{.frames = 250.2, .slack = 0.5}}) == 250);
    CHECK(loop_length({{.frames = 3000, .slack = 0.5}, {.frames = 60}}) == 3000);
}

TEST_CASE("the loop of code is found by watching, and a repeat that does not last is not taken for one") {
    Canvas pixel(Size{1, 1});
    const auto watch = [&](int (*shade)(int frame)) {
        return watch_for_loop(3, [&](int frame) {
            pixel.rows().at(0, 0) = rgb(shade(frame), 0, 0);
            return pixel.picture();
        });
    };
    CHECK(watch([](int frame) { return frame / 5 % 9; }).frames == FrameRange{3, 47});
    CHECK(watch([](int) { return 0; }).frames == FrameRange{3, 3});
    const Loop none = watch([](int frame) { return frame < 700 ? frame % 10 : 99; });
    CHECK_FALSE(none.seamless);
    CHECK(none.frames == FrameRange{3, 302});
}

}  // namespace hblank::test
