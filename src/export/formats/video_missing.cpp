// For a browser, which cannot run ffmpeg.

#include "export/formats/video.hpp"

namespace hblank {

std::span<const VideoFormat> video_formats() { return {}; }

void check_video(const VideoFormat& /*format*/, Size /*size*/) {}

Written write_video(OutputFile& file, const VideoFormat& /*format*/, const Clip& /*clip*/) {
    file.fail("a page cannot run ffmpeg");
}

}  // namespace hblank
