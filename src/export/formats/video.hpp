#pragma once

#include <span>
#include <string>
#include <string_view>

#include "export/files/output_file.hpp"
#include "export/frames/clip.hpp"

namespace hblank {

struct VideoFormat {
    std::string_view extension;
    bool has_alpha = false;        ///< Without it, frames are laid on black.
    bool needs_even_size = false;  ///< If so, an odd side gains a black or clear row or column.
    int longest_side = 0;
    std::string encoding;  ///< ffmpeg's options, with spaces between.
};

std::span<const VideoFormat> video_formats();

/// An Error if the format cannot hold frames of that size.
void check_video(const VideoFormat& format, Size size);

/// Streams the clip to the ffmpeg on the PATH.
Written write_video(OutputFile& file, const VideoFormat& format, const Clip& clip);

}  // namespace hblank
