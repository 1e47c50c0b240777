#include <algorithm>
#include <filesystem>
#include <utility>

#include "support/display.hpp"
#include "support/workshop.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

// The X server's numbers for the keys at these places of a US keyboard.
constexpr const char* z_place = "52";
constexpr const char* w_place = "25";
constexpr const char* p_place = "33";

/// Each sign is typed as on that layout: "50" is Shift, and the others are keys' numbers.
struct Layout {
    const char* name;
    const char* period;
    const char* slash;
    const char* equals;
};

constexpr std::array layouts{Layout{"us", "60", "61", "21"}, Layout{"fr", "50+59", "50+60", "21"},
                             Layout{"de", "60", "50+16", "50+19"}, Layout{"ru", "60", "61", "21"},
                             Layout{"jp", "60", "61", "50+20"}};

/// How wide the pixels of the debugger's picture are: the commonest run of one colour, along some of its rows.
[[maybe_unused]] int zoom_in(Picture window) {
    if (window.size.width < 1280) return 0;
    std::array<int, 500> runs{};
    for (int y = 200; y < 400; ++y) {
        for (int x = 100, start = 99; x < 500; ++x) {
            if (window.at(x, y) != window.at(x - 1, y)) ++runs[x - std::exchange(start, x)];
        }
    }
    return static_cast<int>(std::ranges::max_element(runs) - runs.begin());
}

}  // namespace

TEST_CASE("the pad goes by position, and the commands work, on other keyboard layouts") {
    for (const Layout& layout : layouts) {
        const std::string name = layout.name;
        CAPTURE(name);
        const Workshop shop;
        Display display;
        // The first key that is sent resets the layout.
        display.press("Shift_L");
        REQUIRE(run({"setxkbmap", name}, display.options()).status == 0);
        Process game({hblank_program(), "run", "wave", "--scale", "1", "--line", "239", "--record", "run.input"},
                     shop.options(display.options()));
        display.wait_for_window("frame 0, line 239");
        for (const char* key : {z_place, w_place, layout.period, layout.slash}) display.press(key);
        display.wait_for_window("frame 2, line 0");
        CHECK(has(contents(shop / "run.input"), "\n1 a up\n"));
        display.press(p_place);
        display.wait_for_window("^wave .F2");
        display.press(p_place);
        display.wait_for_window("paused");

#ifdef HBLANK_HAS_DEBUGGER
        display.press("F1");
        const auto shows_zoom = [&](int zoom) {
            return eventually([&] { return zoom_in(display.screenshot()) == zoom; });
        };
        REQUIRE(shows_zoom(2));
        display.press(layout.equals);
        REQUIRE(shows_zoom(3));
        display.press("19");  // 0
        REQUIRE(shows_zoom(2));
        display.press("86");  // The keypad's +
        REQUIRE(shows_zoom(3));
#endif
    }
}
