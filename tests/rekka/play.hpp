#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include <hblank/console.hpp>

#include "rekka/game.hpp"

namespace rekka {

using Settings = std::vector<hblank::Setting>;

inline constexpr int minute = 60 * second;

/// The game in a console.
struct Play {
    explicit Play(Settings settings = {}) : console(hblank::rom_type<Game>(), {.settings = std::move(settings)}) {}

    void skip(int frames) { console.seek(game.frame() + frames); }

    void tap(hblank::Button button) {
        console.hold(bit(button));
        skip(1);
        console.hold(hblank::Buttons{0});
        skip(1);
    }

    /// False if `done()` is still false after so many frames.
    template <class Test>
    bool skip_until(Test done, int frames) {
        for (; frames > 0 && !done(); --frames) skip(1);
        return done();
    }

    /// The one in front, as in "Stage(2)".
    std::string scene() const {
        const std::string call = game.scenes().back().text();
        return call.substr(call.rfind(':') + 1);
    }

    bool skip_to(const std::string& wanted, int frames) {
        return skip_until([&] { return scene().starts_with(wanted); }, frames);
    }

    /// From the title to the first frame of the player's own game.
    void start() {
        tap(hblank::Button::start);
        REQUIRE(skip_to("Stage", second));
    }

    /// What the stage gave the debugger in the last frame. 0 in any other scene.
    double watched(std::string_view name) const {
        const auto& watches = game.frame_output().watches;
        const auto found = std::ranges::find(watches, name, &hblank::FrameOutput::Watch::name);
        return found == watches.end() ? 0 : found->value;
    }

    const hblank::Sprite& ship() const {
        for (const hblank::Sprite& sprite : game.sprites()) {
            if (sprite.name == "ship") return sprite;
        }
        throw hblank::Error("there is no ship");
    }

    /// Draws the next frame, and gives the plane's registers as each line had them.
    std::vector<hblank::PlaneRegisters> record(std::string_view plane_name) {
        std::vector<hblank::PlaneRegisters> lines;
        const hblank::Plane& plane = game.find_plane(plane_name);
        auto& probe = game.add_handler("probe", [&](int) { lines.push_back(plane); });
        console.step_frame();
        probe.enabled = false;
        return lines;
    }

    hblank::Console console;
    Game& game = static_cast<Game&>(console.rom());
    Player& player = game.player;
};

}  // namespace rekka
