#pragma once

#include <array>

#include "art.hpp"
#include "field.hpp"
#include "tuning.hpp"

namespace rekka {

/// The first three are the stages.
enum class Scene : std::uint8_t { magma, shaft, maw, lair, title };

/// The background: a ground plane, a plane of structures over it, and a handler for each scene that bends them.
/// Each of those handlers sets both scrolls on every line, so a later handler may add to them.
class Scenery {
public:
    Scenery(hblank::Rom& rom, const Tuning& tuning);

    void show(Scene scene);
    /// `warp` goes from 0 to 1 between scenes: the scroll races, and the picture tears apart and darkens.
    void step(double warp);

    hblank::Plane& ground;
    hblank::Plane& structure;

private:
    void tear_magma(int line);
    void plunge_shaft(int line);
    void squeeze_maw(int line);
    void fan_flames(int line);
    void band_glow(int line);

    struct Look {
        hblank::Bitmap* ground;
        hblank::Bitmap* structure;
        hblank::Handler* handler;
    };

    const Tuning& tuning_;
    std::array<Look, 5> looks_ = {};
    hblank::Handler* glow_handler_ = nullptr;
    Scene scene_ = Scene::title;
    int time_ = 0;
    double travel_ = 0;  ///< The ground's scroll before it is bent.
    double glow_ = 0;    ///< In palette steps.
    double tear_ = 1;
    double light_ = 1;
};

}  // namespace rekka
