#include <doctest/doctest.h>

#include <algorithm>

#include "scenes/game.hpp"
#include "setup/overrides.hpp"
#include "support/files.hpp"

using namespace hblank;
using namespace hblank::test;

TEST_CASE("--hide-layer holds in every scene, and says so if none had its layer") {
    const auto console = new_game();
    apply_overrides(*console, {.hidden = {"ground", "menu"}}, false);
    console->hold(bit(Button::a));
    console->run_to(12);
    CHECK(console->rom().picture().at(7, 7) == black);
    CHECK(has(console->unmet(), "menu"));
    CHECK(console->rom().handlers().count() == 3);
    console->hold(bit(Button::start));
    console->run_to(15);
    CHECK(console->rom().picture().at(7, 0) == black);
    CHECK(console->unmet() == "");
}

TEST_CASE("--effect bends each scene's planes once") {
    const auto console = new_game();
    console->add_effect("haze");
    const auto count = [&] {
        const auto is_haze = [](const EffectBinding& it) { return it.effect->effect_name() == "haze"; };
        return std::ranges::count_if(console->rom().effects(), is_haze);
    };
    console->hold(bit(Button::a));
    console->run_to(12);
    CHECK(count() == 1);
    console->hold(bit(Button::start));
    console->run_to(15);
    CHECK(count() == 2);
    CHECK_THROWS(console->add_effect("haze:size=much"));
}
