#pragma once

#include <cstdint>

#include "art.hpp"
#include "field.hpp"
#include "tuning.hpp"

namespace rekka {

/// The first four are the stages.
enum class Place : std::uint8_t { magma, shaft, maw, lair, title };

/// The background: a ground plane, a plane of structures over it, and a handler that bends them.
/// The handler sets both scrolls on every line, so a later handler may add to them.
class Scenery {
public:
    Scenery(hblank::Rom& rom, const Tuning& tuning, Place place);

    /// As `warp` goes from 0 to 1 between stages, the scroll races and the picture tears apart.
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
        const char* ground;
        const char* structure;
        const char* handler;
        void (Scenery::*bend)(int line);
    };
    static const Look& look_of(Place place);

    const Tuning& tuning_;
    Place place_;
    hblank::Handler& bend_handler_;
    hblank::Handler& glow_handler_;
    int time_ = 0;
    double travel_ = 0;  ///< The ground's scroll before it is bent.
    double glow_ = 0;    ///< In palette steps.
    double tear_ = 1;
};

}  // namespace rekka
