#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "hblank/color.hpp"

namespace hblank {

/// Up to 256 different colours, numbered in the order first seen.
class ColorTable {
public:
    static constexpr int capacity = 256;
    static constexpr int full = -1;

    ColorTable() { slots_.fill(unused); }

    /// The colour's number, or `full` if it is new and there is no room.
    int add(Color color) {
        std::size_t slot = (std::bit_cast<std::uint32_t>(color) * 2654435761U) >> (32 - slot_bits);
        for (; slots_[slot] != unused; slot = (slot + 1) % slots_.size()) {
            if (same(colors_[slots_[slot]], color)) return slots_[slot];
        }
        if (colors_.size() == capacity) return full;
        slots_[slot] = static_cast<std::int16_t>(colors_.size());
        colors_.push_back(color);
        return slots_[slot];
    }

    std::span<const Color> colors() const { return colors_; }

private:
    static constexpr int slot_bits = 12;
    static constexpr std::int16_t unused = -1;

    static bool same(Color a, Color b) { return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b); }

    std::array<std::int16_t, 1 << slot_bits> slots_;
    std::vector<Color> colors_;
};

}  // namespace hblank
