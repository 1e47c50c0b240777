#pragma once

#include "export/files/output_file.hpp"
#include "export/frames/clip.hpp"

namespace hblank {

/// The encoder keeps the whole file in memory, so a WebP may have this many pixels in all its frames.
inline constexpr std::int64_t webp_pixel_limit = std::int64_t{1} << 28;

/// An Error if a WebP cannot hold so many frames of that size, or if this build has no libwebp.
void check_webp(Size size, int count);

/// Lossless, with alpha, looping for ever.
Written write_webp(OutputFile& file, const Clip& clip);

}  // namespace hblank
