#include <doctest/doctest.h>

#include "demo.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("split draws its golden picture") { check_golden(Demo("split").picture_at(120), "split"); }

TEST_CASE("the split bar and the help stay still while both views move") {
    Demo demo("split");
    // Below the stars, so that the scores do not change.
    demo.hold({bit(Button::down), bit(Button::down)});
    demo.seek(80);
    demo.hold({bit(Button::left), bit(Button::right)});
    const Canvas before = demo.picture_at(80);
    const Canvas after = demo.picture_at(130);
    const auto changes = [&](Lines lines) {
        return count_differences(lines_of(before, lines), lines_of(after, lines));
    };
    CHECK(changes({97, 128}) == 0);
    CHECK(changes({96, 96}) > 0);
    CHECK(changes({129, 129}) > 0);
    CHECK(changes({225, 225}) > 0);
    CHECK(changes({226, 239}) == 0);
}

TEST_CASE("split scrolls the map once for each view, by that view's player alone") {
    const auto with_second_player = [](Button button) {
        Demo demo("split");
        demo.hold({0, bit(button)});
        return demo.lines_at(40, "town");
    };
    const auto left = with_second_player(Button::left);
    const auto right = with_second_player(Button::right);
    CHECK(left[0].scroll_x == right[0].scroll_x);
    CHECK(left[129].scroll_x < right[129].scroll_x);
    for (int line = 1; line < 240; ++line) CHECK((left[line].scroll_x != left[line - 1].scroll_x) == (line == 129));
}

}  // namespace hblank::test
