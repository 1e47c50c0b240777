#include "export/frames/margin.hpp"

#include "export/subjects.hpp"
#include "hblank/effects.hpp"
#include "support/test_art.hpp"

namespace hblank::test {

namespace {

int solid_pixels(Picture picture) { return count_differences(picture, Canvas(picture.size)); }

Camera padded(const Subject& subject, int margin) {
    Camera camera(subject.start);
    camera.set_framing({.margin = margin, .margin_is_drawn = true});
    return camera;
}

/// The margin must be `expected`, hold all that a far wider one holds, and leave the middle as it was.
void check_margin(const Subject& subject, int expected) {
    const Timing timing({0, 99}, 20);
    Camera plain(subject.start);
    REQUIRE(needed_margin(*subject.start().ppu, timing) == expected);
    Camera exact = padded(subject, expected);
    Camera wide = padded(subject, expected + 20);
    const auto [width, height] = plain.ppu().screen_size();
    for (int i = 0; i < timing.count; ++i) {
        const Picture picture = exact.shoot(timing.frame(i));
        REQUIRE(solid_pixels(picture) == solid_pixels(wide.shoot(timing.frame(i))));
        check_picture(crop(picture, {expected, expected, width, height}), plain.shoot(timing.frame(i)), "margin");
    }
}

}  // namespace

TEST_CASE("an automatic margin cuts nothing off, and the middle is the picture with no margin") {
    const Canvas art = pixel_art({16, 16}, 50);
    check_margin(picture_subject(art), 0);
    check_margin(bent(art, Wave{}), 15);
    check_margin(bent(art, Wave{.amplitude = 40, .shape = Shape::square, .axis = Axis::y}), 40);
    check_margin(bent(art, Strips{.count = 4, .amplitude = 30, .axis = Axis::xy}), 30);
    check_margin(picture_subject(art,
                                 [](Ppu& ppu, Plane& plane) {
                                     ppu.add_effect(plane, Wave{.amplitude = 3, .step = 0}).lines = {4, 9};
                                     ppu.add_effect(plane, Wave{.amplitude = 4, .step = 0});
                                 }),
                 7);
}

TEST_CASE("a bent object layer gets a margin as a plane does") {
    check_margin(picture_subject(pixel_art({16, 16}, 50),
                                 [](Ppu& ppu, Plane& plane) {
                                     plane.visible = false;
                                     ppu.add_sprite(ppu.add_tileset(plane.bitmap(), {.tile = {16, 16}}));
                                     ppu.add_effect(ppu.add_object_layer({0, 1}, {16, 16}),
                                                    Strips{.count = 4, .amplitude = 30, .axis = Axis::xy});
                                 }),
                 30);
}

TEST_CASE("a reflection needs no more margin than its ripples") {
    Canvas cut_out = pixel_art({16, 40}, 50);
    cut_out.rows().at(0, 0) = transparent;
    check_margin(bent(cut_out, Reflection{}), 4);
    check_margin(bent(pixel_art({16, 40}, 50), Reflection{}), 0);
}

TEST_CASE("an effect that fills the screen leaves the margin clear") {
    const Canvas art = pixel_art({24, 20}, 50);
    for (const Subject& subject : {bent(art, Haze{}), bent(art, Reflection{}), bent(art, Parallax{}),
                                   bent(art, Perspective{}), bent(art, Iris{})}) {
        const TempFolder folder;
        export_frames(subject, {.path = folder / "a.png", .frames = FrameRange{40, 40}, .margin = 5});
        Canvas expected(Size{34, 30});
        paste(frame_of(subject, 40), expected.rows(), {5, 5});
        check_picture(read_png(folder / "a.png"), expected, "margin-filled");
    }
}

TEST_CASE("lines that cover the screen stay out of a margin that other lines move into") {
    check_margin(picture_subject(pixel_art({16, 40}, 50),
                                 [](Ppu& ppu, Plane& plane) {
                                     ppu.add_effect(plane, Reflection{});
                                     ppu.add_effect(plane, Wave{.amplitude = 6});
                                 }),
                 6);
}

TEST_CASE("a margin that the screen has no room for is refused with one that fits") {
    const TempFolder folder;
    CHECK_THROWS_WITH(export_frames(bent(pixel_art({8180, 2}, 3), Wave{}), {.path = folder / "a.png", .margin = 15}),
                      doctest::Contains("--pad 6 or less"));
}

TEST_CASE("a plane that wraps needs no margin") {
    const auto wrap = [](Ppu& ppu, Plane& plane) {
        plane.set_edge(Edge::wrap);
        ppu.add_effect(plane, Wave{});
    };
    CHECK(needed_margin(*picture_subject(pixel_art({8, 8}, 3), wrap).start().ppu, Timing({0, 71}, 60)) == 0);
}

TEST_CASE("only a screen that holds the whole picture is drawn into its margin") {
    const std::shared_ptr<Ppu> ppu = picture_subject(pixel_art({8, 8}, 3)).start().ppu;
    Plane& plane = ppu->planes()[0];
    CHECK(fits_a_whole_plane(*ppu));
    ppu->resize({7, 8});
    CHECK_FALSE(fits_a_whole_plane(*ppu));
    ppu->resize({9, 8});
    CHECK(fits_a_whole_plane(*ppu));
    plane.set_edge(Edge::wrap);
    CHECK_FALSE(fits_a_whole_plane(*ppu));
}

TEST_CASE("the user is told when the picture moves too far for a margin") {
    const TempFolder folder;
    const Subject subject = bent(pixel_art({8, 8}, 3), Wave{.amplitude = 2000});
    CHECK(notes_of(subject, {.path = folder / "a.png", .sheet_columns = 9}).find("cut off") != std::string::npos);
}

TEST_CASE("a margin adds no work on each line for sprites that no effect bends") {
    const auto add_sprites = [](Ppu& ppu, Plane& plane) {
        Tileset& tiles = ppu.add_tileset(plane.bitmap(), {.tile = {4, 4}});
        for (int i = 0; i < 3000; ++i) ppu.add_sprite(tiles, 5);
    };
    CHECK(padded(picture_subject(pixel_art({16, 16}, 50), add_sprites), 5).ppu().effects().size() == 1);
}

TEST_CASE("sprites keep their place in the picture when it gains a margin") {
    const auto add_sprite = [](Ppu& ppu, Plane& plane) {
        ppu.add_sprite(ppu.add_tileset(plane.bitmap(), {.tile = {4, 4}}), 5).move_to(9, 2);
    };
    const Subject subject = picture_subject(pixel_art({16, 16}, 50), add_sprite);
    check_picture(crop(padded(subject, 5).shoot(0), {5, 5, 16, 16}), frame_of(subject, 0), "margin-sprite");
}

}  // namespace hblank::test
