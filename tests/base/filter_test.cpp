#include "base/look/filter.hpp"

#include <doctest/doctest.h>

#include "support/pictures.hpp"
#include "support/test_art.hpp"

namespace hblank::test {

namespace {

double mean_green(Picture picture) {
    double sum = 0;
    for (int y = 0; y < picture.size.height; ++y) {
        for (const Color color : picture.row(y)) sum += color.g;
    }
    return sum / (picture.size.width * picture.size.height);
}

}  // namespace

TEST_CASE("zoom repeats each pixel, and one filter serves changing sizes") {
    Filter filter;
    for (const int scale : {1, 3, 2}) {
        const Canvas art = noise({12 / scale, 3}, scale);
        const Picture zoomed = filter.apply(art, {.scale = scale});
        REQUIRE(zoomed.size == Size{12, 3 * scale});
        for (int y = 0; y < zoomed.size.height; ++y) {
            for (int x = 0; x < 12; ++x) REQUIRE(zoomed.at(x, y) == art.picture().at(x / scale, y / scale));
        }
    }
}

TEST_CASE("Famicom pixels are 8 wide to 7 tall, and all equally wide at any zoom") {
    CHECK(filtered_size({256, 240}, {.scale = 7, .famicom_pixels = true}) == Size{2048, 1680});
    Filter filter;
    for (int lit = 0; lit < 14; ++lit) {
        Canvas art({14, 1}, black);
        art.rows().at(lit, 0) = white;
        CHECK(mean_green(filter.apply(art, {.scale = 2, .famicom_pixels = true})) ==
              doctest::Approx(255.0 / 14).epsilon(0.01));
    }
}

TEST_CASE("a clear pixel lends no colour to its widened neighbour") {
    Canvas art({7, 1}, rgb(0, 255, 0, 0));
    art.rows().at(3, 0) = rgb(200, 0, 0);
    Filter filter;
    CHECK(filter.apply(art, {.famicom_pixels = true}).at(3, 0) == rgb(200, 0, 0, 145));  // It covers 4/7.
}

TEST_CASE("the CRT look has scanlines and a mask, and keeps about the same brightness") {
    Filter filter;
    for (const int scale : {2, 3, 4, 6}) {
        CAPTURE(scale);
        const Picture grey = filter.apply(Canvas({30, 6}, rgb(120, 120, 120)), {.scale = scale, .crt = true});
        CHECK(mean_green(grey) == doctest::Approx(120).epsilon(0.1));
        CHECK(grey.at(12, 2 * scale - 1).g < grey.at(12, 2 * scale).g * 0.8);
        CHECK(grey.at(12, 0).r > grey.at(12, 0).g);
        CHECK(grey.at(13, 0).g > grey.at(13, 0).r);
    }
}

TEST_CASE("a bright pixel glows on its neighbours, and alpha is left alone") {
    Canvas art({9, 9}, black);
    art.rows().at(4, 4) = white;
    art.rows().at(0, 0) = rgb(255, 255, 255, 0);
    Filter filter;
    const Picture shown = filter.apply(art, {.scale = 2, .crt = true});
    CHECK(shown.at(10, 8).r > 0);
    CHECK(shown.at(8, 6).r > 0);
    CHECK(shown.at(2, 0) == black);
    CHECK(shown.at(0, 0).a == 0);
}

}  // namespace hblank::test
