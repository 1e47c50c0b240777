#pragma once

#include "boss.hpp"
#include "enemies.hpp"
#include "items.hpp"
#include "player.hpp"
#include "ship.hpp"
#include "shock_wave.hpp"

namespace rekka {

/// All that is on the field, and the rules for what happens when they meet. Later members are drawn in front.
class Battle {
public:
    Battle(hblank::Rom& rom, const Tuning& tuning, Player& playing, Scenery& scenery);

    /// See Enemies::attack() for `fury`.
    void step(const Controls& controls, int fury);
    /// Blows up every enemy and bullet above the line, except what is too tough.
    void sweep(int line);

    /// Grows with kills that follow each other quickly.
    int multiplier() const;
    void earn(int points);

    Boss boss;
    ShockWave shock_wave;
    Enemies enemies;
    Blasts blasts;
    Items items;
    Ship ship;
    Bullets bullets;

    Player& player;

private:
    /// False if it cannot.
    bool detonate();
    void spread_bomb();
    void land_shots();
    void bury_enemies();
    void collect_items();
    bool ship_is_hit();
    void lose_ship();

    hblank::Ports ports_;
    const Tuning& tuning_;
    int chain_ = 0;
    int chain_frames_ = 0;  ///< Until the chain breaks.
    int relaunch_ = 0;      ///< Frames until the next ship.
};

}  // namespace rekka
