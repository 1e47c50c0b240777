#pragma once

#include "swarm.hpp"

namespace rekka {

struct Item : Mover {
    bool bomb = false;  ///< If not, it is a power-up.
};

/// What carriers drop. An item falls, swaying, and is drawn to a ship that comes near.
class Items : public Swarm<Item> {
public:
    explicit Items(hblank::Rom& rom) : Swarm(rom, load_sheet(rom, "items", {16, 16}), 8) {}

    void drop(Vec at, bool bomb) { launch(at, {}, bomb ? 2 : 0).bomb = bomb; }

    void fall(Vec ship) {
        step([&](Item& item) {
            const bool close = (ship - item.at).length() < 44;
            const double inwards = (field_middle - item.at.x) * 0.002;
            item.velocity = close ? aim(item.at, ship) * 3 : Vec{0.7 * cosine(item.age / 90.0) + inwards, 1.1};
            item.sprite->tile = (item.bomb ? 2 : 0) + item.age / 12 % 2;
            return in_field(item.at, 16);
        });
    }
};

}  // namespace rekka
