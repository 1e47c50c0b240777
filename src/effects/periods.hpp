#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hblank/ppu.hpp"

// When a picture that only effects and animations move repeats, and how to make it repeat.
namespace hblank {

/// The longest period that counts as short: 20 seconds. An animation that is longer than that counts too.
inline constexpr int longest_loop = 1200;

/// Of the effects at work and the animations in view. `settled` is a frame of the PPU.
std::vector<Period> periods_of(const Ppu& ppu);

/// How far from its start the worst of the motions is after so many frames, in turns.
double mismatch(const std::vector<Period>& periods, int frames);

/// The fewest frames after which all of them repeat, if that is short.
std::optional<int> loop_length(const std::vector<Period>& periods);

/// New speeds, with which everything repeats.
struct LoopFit {
    struct Change {
        Effect* effect = nullptr;
        Parameter parameter;
        double value = 0;
    };

    int frames = 0;
    double factor = 1;  ///< How many times faster or slower the most changed is.
    std::vector<Change> changes = {};

    /// Whether it may be used unasked.
    bool is_near() const { return factor <= 2; }
    void apply() const;
    /// As in "wave:speed=7.3469, scroll:x=0.5".
    std::string text() const;
};

/// For the shortest loop that changes no parameter with a Tempo by more than 1%, or else for the one that changes them
/// least. Nothing if the other motions allow no short loop.
std::optional<LoopFit> fit_to_loop(const Ppu& ppu);

}  // namespace hblank
