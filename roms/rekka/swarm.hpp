#pragma once

#include <hblank/pool.hpp>

#include "art.hpp"
#include "field.hpp"

namespace rekka {

struct Mover : hblank::Actor {
    Vec at;
    Vec velocity;
    int age = 0;
};

/// A pool of things that fly in straight lines until they are steered. Later swarms are drawn in front.
template <class T = Mover>
class Swarm : public hblank::Pool<T> {
public:
    Swarm(hblank::Rom& rom, hblank::Tileset& sheet, int size) : hblank::Pool<T>(rom, sheet, size) {
        this->model().depth = sprite_depth;
    }

    T& launch(Vec at, Vec velocity, int tile = 0) {
        T& mover = this->spawn(at.x, at.y);
        mover.at = at;
        mover.velocity = velocity;
        mover.sprite->tile = tile;
        return mover;
    }

    /// Moves each by its velocity, and keeps those for which `lives(mover)` is true.
    template <class Test>
    void step(Test lives) {
        this->keep([&](T& mover) {
            mover.at += mover.velocity;
            mover.sprite->move_to(mover.at.x, mover.at.y);
            ++mover.age;
            return lives(mover);
        });
    }
};

}  // namespace rekka
