#pragma once

#include "export/frames/clip.hpp"

namespace hblank {

/// The encoder keeps the whole file in memory, so a WebP may have this many pixels in all its frames.
inline constexpr std::int64_t webp_pixel_limit = std::int64_t{1} << 28;

/// Lossless, with alpha, looping for ever. An Error in a build without libwebp's encoder.
void write_webp(const std::filesystem::path& path, const Clip& clip);

}  // namespace hblank
