#pragma once

#include <array>

#include "blasts.hpp"

namespace rekka {

/// What the player, or the autopilot, asks for in one frame.
struct Controls {
    int x = 0;  ///< -1, 0 or 1.
    int y = 0;
    bool fire = false;
    bool bomb = false;
};

struct Shot : Mover {
    int damage = 1;
};

/// The player's ship, its wingmen and their shots.
class Ship {
public:
    static constexpr int full_power = 4;

    Ship(hblank::Rom& rom, const int& power);

    /// Flies in from below, shielded.
    void launch();
    void remove();
    void step(const Controls& controls, double speed);

    /// Where one frame of these controls would take it. It is slower while it fires, for fine dodging.
    Vec moved(const Controls& controls, double speed) const;
    Vec at() const { return at_; }
    bool flying() const { return hull_.visible; }
    /// The middle of the cockpit: the only part that can be hit.
    hblank::Sprite& core() const { return core_; }
    /// Collects items.
    hblank::Sprite& hull() const { return hull_; }

    Swarm<Shot> shots;
    int shield = 0;  ///< Frames for which nothing can hit it.

private:
    void fire();
    void show(int bank);

    hblank::Ports ports_;
    const int& power_;
    std::array<hblank::Sprite*, 2> wingmen_ = {};
    hblank::Sprite& hull_;
    hblank::Sprite& core_;
    hblank::Sprite& bubble_;
    Vec at_;
    Vec escort_;  ///< The point between the wingmen, which lags behind the ship.
    int age_ = 0;
    int reload_ = 0;
};

}  // namespace rekka
