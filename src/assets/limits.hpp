#pragma once

#include <cstddef>
#include <cstdint>

#include "base/files.hpp"

/// What the loaders refuse, beyond the PPU's own limits.
namespace hblank::assets::limit {

inline constexpr std::size_t picture_file = 300 * megabyte;
inline constexpr std::size_t text_file = 128 * megabyte;
inline constexpr std::size_t palette_file = megabyte;
inline constexpr std::size_t font_file = 32 * megabyte;
inline constexpr std::size_t font_pages = 1024;         ///< A packed page counts once for each channel.
inline constexpr std::size_t nes_colors = 8 * 64;       ///< The one palette file that may have more than 256.
inline constexpr std::size_t art = 1024 * megabyte;     ///< The pixels of all of one Loader's bitmaps.
inline constexpr std::size_t objects = 256 * megabyte;  ///< A map's objects, with all that they inherit.
inline constexpr std::size_t property_name = 1024;      ///< Bytes, with the names of its classes.
inline constexpr int jpeg_scans = 100;
inline constexpr std::size_t frames = 65535;                     ///< Of an animation.
inline constexpr std::int64_t painting = std::int64_t{1} << 29;  ///< Pixels painted to put an Aseprite file together.
inline constexpr int nesting = 64;                               ///< Of groups, and of properties.
inline constexpr std::size_t json_nesting = 512;
inline constexpr std::size_t animation_steps = 1'000'000;         ///< In all the tags of a sheet.
inline constexpr std::int64_t cells = std::int64_t{8192} * 8192;  ///< In all the layers of a map.
inline constexpr std::size_t layers = 65536;                      ///< Of all kinds, with groups.
inline constexpr int coordinate = 1 << 22;

}  // namespace hblank::assets::limit
