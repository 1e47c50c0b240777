#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "hblank/ppu.hpp"

namespace hblank::test {

/// A small PPU with random art, planes, sprites and effects, and handlers that write at random to all of it.
/// Some scenes keep to common features and others mix every one, with extreme values. A seed gives one scene.
class RandomScene {
public:
    explicit RandomScene(std::uint32_t seed);

    /// Some random writes, as a game makes between frames.
    void vblank();

    Ppu ppu;
    int handler_calls = 0;

private:
    int between(int low, int high);
    bool chance(int percent) { return between(0, 99) < percent; }
    /// True more often in the wilder scenes.
    bool rarely() { return chance(wildness_); }
    template <class T>
    T& pick(Bank<T>& bank) {
        return bank[between(0, bank.count() - 1)];
    }

    Color color();
    Fixed number(double low, double high);
    Cell cell(const TileMap& map);
    Bitmap& add_bitmap(Size size);
    void add_map();
    void add_palette();
    void add_offsets();
    void add_plane();
    void add_sprite();
    void add_effect();
    void scramble(Device device, int object);  ///< Some of its registers.
    void scramble(Device device, int object, int index);
    std::int64_t object_for(std::string_view register_name);
    void write_something();
    void write_memory();

    std::mt19937 random_;
    int wildness_ = 0;
    bool writes_art_ = false;
};

}  // namespace hblank::test
