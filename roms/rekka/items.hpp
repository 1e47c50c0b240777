#pragma once

#include "pool.hpp"

namespace rekka {

struct Item : Actor {
    bool bomb = false;  ///< If not, it is a power-up.
    bool taken = false;
};

/// What carriers drop. An item falls, swaying, and is drawn to a ship that comes near.
class Items : public Pool<Item> {
public:
    explicit Items(hblank::Rom& rom) : Pool(rom, load_sheet(rom, "items", {16, 16}), "item", 8) {}

    void drop(Vec at, bool bomb) {
        if (Item* item = spawn(at, {}, bomb ? 2 : 0)) item->bomb = bomb;
    }

    void fall(Vec ship) {
        step([&](Item& item) {
            const bool close = (ship - item.at).length() < 44;
            const double inwards = (field_middle - item.at.x) * 0.002;
            item.velocity = close ? aim(item.at, ship) * 3 : Vec{0.7 * cosine(item.age / 90.0) + inwards, 1.1};
            item.sprite->tile = (item.bomb ? 2 : 0) + item.age / 12 % 2;
            return !item.taken && in_field(item.at, 16);
        });
    }
};

}  // namespace rekka
