#pragma once

#include <hblank/console.hpp>

#include "rekka/game.hpp"

namespace rekka {

using Settings = std::vector<hblank::Setting>;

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

    bool skip_to(Phase phase, int frames) {
        return skip_until([&] { return game.phase() == phase; }, frames);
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
    const Battle& battle = game.battle();
};

inline constexpr int minute = 60 * second;

}  // namespace rekka
