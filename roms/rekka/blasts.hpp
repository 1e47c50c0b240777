#pragma once

#include "pool.hpp"

namespace rekka {

/// Explosions and sparks. They harm nothing.
class Blasts {
public:
    explicit Blasts(hblank::Rom& rom)
        : large_(rom, load_sheet(rom, "big_blast", {64, 64}), "big blast", 12),
          small_(rom, load_sheet(rom, "blast", {32, 32}), "blast", 40),
          sparks_(rom, load_sheet(rom, "spark", {12, 12}), "spark", 160) {}

    void spark(Vec at, Vec velocity) { sparks_.spawn(at, velocity, 0); }

    void small(Vec at) {
        small_.spawn(at, {0, 0.4}, 0);
        for (int count = 0; count < 3; ++count) spark(at, random_.around({}, 3.5, 3.5));
    }

    void large(Vec at) {
        large_.spawn(at, {0, 0.3}, 0);
        const double turn = random_.within(1);
        for (int ray = 0; ray < 5; ++ray)
            small_.spawn(at, down.turned(turn + ray / 5.0) * (2 + random_.within(0.7)), 0);
    }

    void step() {
        animate(large_, 3);
        animate(small_, 2);
        animate(sparks_, 3);
    }

private:
    static void animate(Pool<Actor>& pool, int frames_a_tile) {
        pool.step([&](Actor& blast) {
            const int tile = blast.age / frames_a_tile;
            if (tile >= blast.sprite->tileset.get()->count()) return false;
            blast.sprite->tile = tile;
            return true;
        });
    }

    Pool<Actor> large_;
    Pool<Actor> small_;
    Pool<Actor> sparks_;
    Random random_;
};

}  // namespace rekka
