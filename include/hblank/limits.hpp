#pragma once

/// Sizes past these are refused with an Error.
namespace hblank::limits {

inline constexpr int screen_side = 8192;
inline constexpr int bitmap_side = 16384;
inline constexpr int bitmap_pixels = 8192 * 8192;
inline constexpr int map_cells = 8192 * 8192;
inline constexpr int map_side_pixels = 1 << 22;
inline constexpr int tiles = (1 << 18) - 1;  ///< In one tileset.
inline constexpr int planes = 1024;
inline constexpr int sprites = 16384;
inline constexpr int handlers = 4096;            ///< Tables and gradients are handlers too.
inline constexpr int effects_on_target = 256;    ///< Running on one plane or sprite.
inline constexpr int effect_bindings = 1 << 18;  ///< Running on all of them together.
inline constexpr int effects = 1 << 20;     ///< Ever added, since one that is removed is kept for its handle's sake.
inline constexpr int objects = 65536;       ///< Of each other kind: palettes, bitmaps, maps.
inline constexpr int scenes = 32;           ///< Over each other.
inline constexpr int scene_call = 512;      ///< Bytes of a scene's name and arguments, as text.
inline constexpr int cell_palettes = 1023;  ///< A cell can name any of the first so many palettes.
/// Pixels compared for one pair of things. A run along a line of one enlarged clear pixel counts once.
inline constexpr int collision_steps = 4096 * 4096;

}  // namespace hblank::limits
