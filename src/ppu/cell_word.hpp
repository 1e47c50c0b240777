#pragma once

#include <cstdint>

#include "hblank/limits.hpp"

/// The bits of a packed cell. Tile and palette are stored plus one, so that an empty cell is 0.
namespace hblank::cell_word {

inline constexpr std::uint32_t tile_mask = limits::tiles;
inline constexpr int palette_shift = 18;
inline constexpr std::uint32_t palette_mask = limits::cell_palettes;
inline constexpr std::uint32_t priority = 1U << 28;
inline constexpr std::uint32_t flip_diagonal = 1U << 29;
inline constexpr std::uint32_t flip_y = 1U << 30;
inline constexpr std::uint32_t flip_x = 1U << 31;

constexpr int tile(std::uint32_t word) { return static_cast<int>(word & tile_mask) - 1; }
constexpr int palette(std::uint32_t word) { return static_cast<int>((word >> palette_shift) & palette_mask) - 1; }

}  // namespace hblank::cell_word
