#pragma once

#include <algorithm>

#include "swarm.hpp"

namespace rekka {

/// Where a sound comes from.
inline hblank::SoundOptions heard_at(Vec at) { return {.pan = std::clamp((at.x - field_middle) / 200, -0.6, 0.6)}; }

/// Explosions and sparks, and their noise. They harm nothing.
class Blasts {
public:
    explicit Blasts(hblank::Rom& rom)
        : ports_(rom),
          large_(rom, load_sheet(rom, "big_blast", {64, 64}), 12),
          small_(rom, load_sheet(rom, "blast", {32, 32}), 40),
          sparks_(rom, load_sheet(rom, "spark", {12, 12}), most_sparks) {}

    void spark(Vec at, Vec velocity) {
        if (sparks_.count() < most_sparks) sparks_.launch(at, velocity);
    }

    void small(Vec at) {
        small_.launch(at, {0, 0.4});
        for (int count = 0; count < 3; ++count) spark(at, random_.around({}, 3.5, 3.5));
        sound("rekka/blast.ogg", at, next_crack_, 6);
    }

    void large(Vec at) {
        large_.launch(at, {0, 0.3});
        const double turn = random_.within(1);
        for (int ray = 0; ray < 5; ++ray) small_.launch(at, down.turned(turn + ray / 5.0) * (2 + random_.within(0.7)));
        sound("rekka/big_blast.ogg", at, next_boom_, 14);
    }

    void step() {
        ++time_;
        animate(large_, 3);
        animate(small_, 2);
        animate(sparks_, 3);
    }

private:
    static constexpr int most_sparks = 160;

    /// Blasts that come together make one sound, or a bomb would be deafening.
    void sound(const char* file, Vec at, int& next, int gap) const {
        if (time_ < next) return;
        next = time_ + gap;
        ports_.play_sound(file, heard_at(at));
    }

    static void animate(Swarm<>& swarm, int frames_a_tile) {
        swarm.step([&](Mover& blast) {
            const int tile = blast.age / frames_a_tile;
            if (tile >= blast.sprite->tileset.get()->count()) return false;
            blast.sprite->tile = tile;
            return true;
        });
    }

    hblank::Ports ports_;
    Swarm<> large_;
    Swarm<> small_;
    Swarm<> sparks_;
    Random random_;
    int time_ = 0;
    int next_crack_ = 0;
    int next_boom_ = 0;
};

}  // namespace rekka
