#pragma once

#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <string>
#include <vector>

#include "hblank/assets.hpp"
#include "hblank/ppu.hpp"

namespace hblank::bench {

/// A PPU and the VBLANK step of one scene.
struct Stage : Ppu {
    Stage(Size screen, const std::string& art_folder) : Ppu(screen), art(*this, {art_folder}) {}

    Loader art;
    std::function<void()> vblank = [] {};
};

struct Scene {
    const char* name;
    void (*build)(Stage& stage);
    bool exact = false;  ///< The peer must draw the same pixels.
};

/// The scenes that Tilengine draws too.
std::vector<Scene> peer_scenes();
/// Work that those leave out, where a renderer might have a cliff.
std::vector<Scene> stress_scenes();

inline const std::array<int, 256> wave_table = [] {
    std::array<int, 256> table{};
    for (int i = 0; i < 256; ++i)
        table[i] = static_cast<int>(std::lround(16 * std::sin(2 * std::numbers::pi * i / 256)));
    return table;
}();

inline int wave(int i) { return wave_table[i & 255]; }

inline void ripple(Plane& plane, int f, int y) {
    plane.scroll_x = wave(2 * y + 3 * f);
    plane.scroll_y = f + wave(y + f);
}

Plane& add_tiled_map(Stage& stage, int number);
Plane& add_sky(Stage& stage);
void add_ripple(Stage& stage, Plane& plane);
/// Scrolls the first four planes.
void add_parallax(Stage& stage);
void add_sprites(Stage& stage, int count);

}  // namespace hblank::bench
