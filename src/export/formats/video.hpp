#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "export/frames/clip.hpp"

namespace hblank {

struct VideoFormat {
    std::string_view extension;
    bool has_alpha = false;             ///< Without it, frames are laid on black.
    bool needs_even_size = false;       ///< If so, an odd side gains a black or clear row or column.
    std::vector<std::string> encoding;  ///< ffmpeg's options.
};

std::span<const VideoFormat> video_formats();

/// Streams the clip to the ffmpeg on the PATH.
void write_video(const std::filesystem::path& path, const VideoFormat& format, const Clip& clip);

}  // namespace hblank
