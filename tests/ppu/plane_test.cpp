#include <algorithm>
#include <cmath>
#include <limits>

#include "ppu/fixtures.hpp"

namespace hblank::test {
namespace {

struct Letters {
    Ppu ppu{{4, 2}};
    Plane& plane = ppu.add_plane(add_art(ppu, {"abcd", "efgh", "ijkl", "mnop"}));
};

TEST_CASE("a register takes any number") {
    CHECK(Fixed(1.25) == 1.25);
    CHECK(Fixed(std::numeric_limits<double>::quiet_NaN()) == 0);
    CHECK(Fixed(1e300) == INT_MAX);
    CHECK(Fixed(-std::numeric_limits<float>::infinity()) == -INT_MAX);
    CHECK(Fixed(UINT64_MAX).round() == INT_MAX);
    CHECK(Fixed(INT_MIN).round() == -INT_MAX);
}

TEST_CASE_FIXTURE(Letters, "positive scroll moves the picture left and up, and a half rounds down") {
    plane.scroll_x = 1;
    plane.scroll_y = 2;
    CHECK(drawn(ppu) == "jkli/nopm");
    plane.scroll_x = 0.5;
    plane.scroll_y = -0.5;
    CHECK(drawn(ppu) == "mnop/abcd");
    plane.scroll_x = 0.501;
    plane.scroll_y = -0.499;
    CHECK(drawn(ppu) == "bcda/fghe");
}

TEST_CASE_FIXTURE(Letters, "each direction's edge wraps, clamps or is clear") {
    plane.scroll_x = -2;
    plane.scroll_y = -1;
    plane.edge_x = Edge::clamp;
    CHECK(drawn(ppu) == "mmmn/aaab");
    plane.set_edge(Edge::clear);
    CHECK(drawn(ppu) == "..../..ab");
}

TEST_CASE_FIXTURE(Letters, "show_row picks the row whatever the scale") {
    ppu.add_handler("flip", [&](int line) { plane.show_row(3 - line); });
    CHECK(drawn(ppu) == "mnop/ijkl");
    plane.scale_y = 0.3;
    plane.pivot_y = 17;
    CHECK(drawn(ppu) == "mnop/ijkl");
}

TEST_CASE_FIXTURE(Letters, "scale works about the pivot, and fractions of the scroll count under it") {
    plane.scale_x = 2;
    CHECK(drawn(ppu) == "aabb/eeff");
    plane.scroll_x = 0.5;
    CHECK(drawn(ppu) == "abbc/effg");
    plane.scroll_x = 0;
    plane.pivot_x = 4;
    CHECK(drawn(ppu) == "ccdd/gghh");
}

TEST_CASE_FIXTURE(Letters, "a plane turns clockwise, and the matrix is right at negative coordinates") {
    plane.angle = 90;
    plane.pivot_x = plane.pivot_y = 2;
    CHECK(drawn(ppu) == "miea/njfb");
    plane.angle = plane.pivot_x = plane.pivot_y = 0;
    plane.matrix = {-0.5, 0, 0, -1};
    CHECK(drawn(ppu) == "ppoo/llkk");
    CHECK(plane_position(plane, 2, 1) == Point{-2, -2});
}

TEST_CASE_FIXTURE(Letters, "scale, column offsets, displacement and mosaic work together") {
    plane.scale_x = 2;
    plane.columns = &ppu.add_column_offsets(2);
    plane.columns->set(1, 1);
    CHECK(drawn(ppu) == "aaff/eejj");
    plane.displacement = &ppu.add_displacement({4, 1});
    plane.displacement->set(0, 0, 2, -1);
    CHECK(drawn(ppu) == "oaff/cejj");
    plane.mosaic_x = 3;
    plane.mosaic_y = 2;
    CHECK(drawn(ppu) == "ooof/ooof");
}

TEST_CASE_FIXTURE(Letters, "two windows and a range of lines decide where a plane shows") {
    plane.windows[0] = {.left = 1, .right = 4};
    plane.windows[1] = {.left = 2, .right = 3, .lines = {1, 1}, .invert = true};
    CHECK(drawn(ppu) == ".bcd/.f.h");
    plane.window_color = letter('#');
    plane.lines = {1, 1};
    CHECK(drawn(ppu) == "..../#f#h");
    plane.window_logic = WindowLogic::either;
    plane.windows = {{{.left = 0, .right = 1}, {.left = 3, .right = 9}}};
    CHECK(drawn(ppu) == "..../e##h");
}

TEST_CASE("opacity, tint and each blend mode give the expected colours") {
    Ppu ppu({1, 1});
    ppu.backdrop = rgb(200, 100, 0);
    Plane& plane = ppu.add_plane(ppu.add_bitmap({.size = {1, 1}, .colors = {rgb(100, 51, 255)}}));
    const auto with = [&](Blend mode) {
        plane.blend = mode;
        ppu.draw_frame();
        return ppu.picture().at(0, 0);
    };
    CHECK(with(Blend::add) == rgb(255, 151, 255));
    CHECK(with(Blend::subtract) == rgb(100, 49, 0));
    CHECK(with(Blend::multiply) == rgb(78, 20, 0));
    ppu.blend_table = &ppu.add_blend_table([](int back, int front) { return back > front ? back : front; });
    CHECK(with(Blend::custom) == rgb(200, 100, 255));
    plane.tint = rgb(0, 255, 51);
    CHECK(with(Blend::normal) == rgb(0, 51, 51));
    plane.opacity = 0.2;
    CHECK(with(Blend::normal) == rgb(160, 90, 10));
    ppu.backdrop = transparent;
    CHECK(with(Blend::multiply) == rgb(0, 51, 51, 51));
}

/// The formulas of the W3C's Compositing and Blending, from 0 to 1.
double standard_blend(Blend mode, double b, double f) {
    const auto hard_light = [](double x, double y) { return y <= 0.5 ? 2 * x * y : 1 - 2 * (1 - x) * (1 - y); };
    const double lightest = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
    switch (mode) {
        case Blend::screen:
            return b + f - b * f;
        case Blend::overlay:
            return hard_light(f, b);
        case Blend::darken:
            return std::min(b, f);
        case Blend::lighten:
            return std::max(b, f);
        case Blend::color_dodge:
            return std::min(1.0, b / std::max(1 - f, 1e-9));
        case Blend::color_burn:
            return 1 - std::min(1.0, (1 - b) / std::max(f, 1e-9));
        case Blend::hard_light:
            return hard_light(b, f);
        case Blend::soft_light:
            return f <= 0.5 ? b - (1 - 2 * f) * b * (1 - b) : b + (2 * f - 1) * (lightest - b);
        case Blend::difference:
            return std::abs(b - f);
        default:
            return b + f - 2 * b * f;
    }
}

TEST_CASE("the blend modes of Tiled are within a level of their standard formulas") {
    for (int number = static_cast<int>(Blend::screen); number <= static_cast<int>(Blend::exclusion); ++number) {
        const auto mode = static_cast<Blend>(number);
        long worst = 0;
        for (int back = 0; back < 256; ++back) {
            for (int front = 0; front < 256; ++front) {
                const long expected = std::lround(255 * standard_blend(mode, back / 255.0, front / 255.0));
                worst = std::max(worst, std::abs(blend(rgb(0, back, 0), rgb(0, front, 0), mode).g - expected));
            }
        }
        CHECK_MESSAGE(worst <= 1, "mode ", number);
    }
}

TEST_CASE("plane_position follows the registers far from the screen") {
    Ppu ppu({1, 1});
    Plane& plane = ppu.add_plane(add_art(ppu, {"a"}));
    plane.scroll_x = 7;
    CHECK(plane_position(plane, 1'000'000, -50'000) == Point{1'000'007, -50'000});
    CHECK(plane_position(plane, INT_MAX, INT_MIN) == Point{INT_MAX, INT_MIN});
    plane.scale_x = 3;
    CHECK(plane_position(plane, 900'000'000, 0).x == 300'000'007);
    plane.scale_x = 0.5;
    plane.scroll_x = -2e9;
    CHECK(plane_position(plane, 2'000'000'000, 0).x == 2'000'000'000);
}

TEST_CASE("a bitmap refuses to give pixels of the kind that it lacks") {
    Ppu ppu({1, 1});
    CHECK_THROWS_WITH(add_art(ppu, {"a"}).colors(), doctest::Contains("it is indexed"));
    CHECK_THROWS_WITH(ppu.add_bitmap({.size = {1, 1}, .colors = {white}}).indices(), doctest::Contains("it is RGBA"));
}

TEST_CASE("soft art keeps its exact colours on a transparent backdrop, and index 0 is not special") {
    Ppu ppu({2, 1});
    ppu.backdrop = transparent;
    ppu.add_plane(ppu.add_bitmap({.size = {2, 1}, .indices = {0, 1}, .palette = {white, rgb(7, 99, 201, 3)}}));
    ppu.draw_frame();
    CHECK(ppu.picture().at(0, 0) == white);
    CHECK(ppu.picture().at(1, 0) == rgb(7, 99, 201, 3));
}

TEST_CASE("cycling and fading start from the original colours") {
    Ppu ppu;
    Palette& palette = ppu.add_palette(std::vector{transparent, rgb(10, 0, 0), rgb(20, 0, 0), rgb(30, 0, 0)});
    for (int twice = 0; twice < 2; ++twice) palette.cycle(1, 3, -5);
    CHECK(palette.get(1).r == 30);
    CHECK(palette.get(2).r == 10);
    palette[3] = transparent;
    for (int twice = 0; twice < 2; ++twice) palette.fade(rgb(110, 0, 0), 0.2);
    CHECK(palette.get(1) == rgb(30, 0, 0));
    CHECK(palette.get(0).a == 0);
    CHECK(palette.get(3).a == 0);
    palette.cross_fade(ppu.add_palette(std::vector{black, rgb(0, 0, 100)}), 0.4, 1, 1);
    CHECK(palette.get(1) == rgb(6, 0, 40));
    CHECK_THROWS_WITH(palette[256] = black, "palette 0: there is no entry 256; they run from 0 to 255");
}

TEST_CASE("art of another PPU, and images that lie about their size, are refused") {
    Ppu ppu({1, 1});
    Ppu other({1, 1});
    CHECK_THROWS_WITH(ppu.add_bitmap({.size = {2, 2}, .colors = {white}}), doctest::Contains("2x2 but holds 1"));
    ppu.add_plane(add_art(ppu, {"a"})).source = &add_art(other, {"a"});
    CHECK_THROWS_WITH(ppu.draw_frame(), "plane 0 uses a bitmap of another PPU");
    CHECK_THROWS_WITH(sample_pixel(ppu, 0, 0), "plane 0 uses a bitmap of another PPU");
    CHECK_THROWS_WITH(texel_at(ppu.planes()[0], {0, 0}), "plane 0 uses a bitmap of another PPU");
}

}  // namespace
}  // namespace hblank::test
