#include "window/layout.hpp"

#include <doctest/doctest.h>

using namespace hblank;

TEST_CASE("the picture is zoomed by a whole number and centred") {
    CHECK(place_picture({256, 240}, {1920, 1080}, {}) == Rect{448, 60, 1024, 960});
    CHECK(place_picture({256, 240}, {511, 2000}, {}).width == 256);
}

TEST_CASE("fit fills one side and keeps the shape") {
    CHECK(place_picture({256, 240}, {1920, 1080}, {.fit = true}) == Rect{384, 0, 1152, 1080});
}

TEST_CASE("a picture that is larger than the window is shrunk, not cut") {
    CHECK(place_picture({4000, 3000}, {800, 800}, {}) == Rect{0, 100, 800, 600});
}

TEST_CASE("a window made for 8:7 pixels is filled by them") {
    for (int zoom = 1; zoom < 9; ++zoom) {
        const Size window = zoomed_size({256, 240}, zoom, {.wide_pixels = true});
        CHECK(place_picture({256, 240}, window, {.wide_pixels = true}) == Rect{0, 0, window.width, 240 * zoom});
    }
}

TEST_CASE("a new window fits the desktop") {
    CHECK(first_window_size({256, 240}, {1920, 1080}, {}) == Size{768, 720});
    CHECK(first_window_size({8000, 4000}, {2000, 2000}, {}) == Size{1700, 850});
}
