#include "export/formats/video.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "base/arithmetic.hpp"
#include "base/canvas.hpp"
#include "base/words.hpp"
#include "export/files/output_file.hpp"
#include "platform/process.hpp"

namespace hblank {

namespace {

std::vector<std::string> command(const OutputFile& file, const VideoFormat& format, Size size, int rate) {
    // Without -xerror, ffmpeg 5 exits with 0 when the disk fills as it writes the end of the file.
    std::vector<std::string> words{"ffmpeg", "-loglevel", "error", "-xerror", "-y"};
    words.insert(words.end(), {"-f", "rawvideo", "-pixel_format", "rgba"});
    words.insert(words.end(), {"-video_size", to_text(size), "-framerate", std::to_string(rate), "-i", "pipe:0"});
    for (const std::string_view word : split(format.encoding)) words.emplace_back(word);
    words.push_back("file:" + file.draft().string());
    return words;
}

void lay_on_black(Rows<Color> rows) {
    for (int y = 0; y < rows.size.height; ++y) {
        for (Color& color : rows.row(y)) {
            if (color.a != 255) color = blend(black, color);
        }
    }
}

Size video_size(const VideoFormat& format, Size size) {
    return format.needs_even_size ? Size{size.width + size.width % 2, size.height + size.height % 2} : size;
}

void encode(const OutputFile& file, const VideoFormat& format, const Clip& clip) {
    Canvas frame(video_size(format, clip.size));
    const std::span<const Color> pixels(frame.rows().pixels, std::size_t{1} * frame.size().width * frame.size().height);

    platform::Process ffmpeg(command(file, format, frame.size(), clip.timing.rate));
    bool reading = true;
    for (int i = 0; i < clip.timing.count && reading; ++i) {
        paste(clip.picture(i), frame.rows());
        if (!format.has_alpha) lay_on_black(frame.rows());
        reading = ffmpeg.write(std::as_bytes(pixels));
    }
    const auto [exit_code, output] = ffmpeg.finish();
    const std::string said = trimmed(output).empty() ? "" : ": " + std::string(trimmed(output));
    if (exit_code != 0 || !reading) file.fail("ffmpeg stopped with code " + std::to_string(exit_code) + said);
    if (std::error_code gone; fs::file_size(file.draft(), gone) == 0 || gone) file.fail("ffmpeg wrote nothing" + said);
}

}  // namespace

std::span<const VideoFormat> video_formats() {
    // Players guess the colours of an untagged MP4 or MOV from its size, so these are converted and tagged alike.
    const auto bt709 = [](const std::string& pixels) {
        return " -vf scale=out_color_matrix=bt709,format=" + pixels +
               ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709";
    };
    static const std::array<VideoFormat, 5> formats{{
        {".mp4", false, true, 16384, "-c:v libx264 -preset superfast -crf 20 -movflags +faststart" + bt709("yuv420p")},
        // VP8, because Unity does not read VP9. Its threads wait for each other by spinning, which on a busy machine
        // takes ten times as long as one thread. A negative speed is fixed; a positive one would follow the clock.
        {".webm", true, true, 16382,
         "-c:v libvpx -threads 1 -deadline realtime -cpu-used -10 -crf 10 -qmax 40 -b:v 20M -pix_fmt yuva420p "
         "-auto-alt-ref 0 -static-thresh 1"},
        // Profile 4 is ProRes 4444.
        {".mov", true, true, 16384, "-c:v prores_aw -profile:v 4" + bt709("yuva444p10le")},
        {".mkv", true, false, 16384, "-c:v ffv1 -pix_fmt bgra"},
        {".ogv", false, true, 16384, "-c:v libtheora -q:v 10 -pix_fmt yuv420p"},
    }};
    return formats;
}

void check_video(const VideoFormat& format, Size size) {
    size = video_size(format, size);
    const std::string would_be = "a frame would be " + to_text(size);
    if (std::max(size.width, size.height) > format.longest_side) {
        throw Error(would_be + ", and this format's limit is " + std::to_string(format.longest_side) + " a side");
    }
    // The rule of ffmpeg's av_image_check_size().
    if (std::int64_t{8} * (size.width + 128) * (size.height + 128) >= INT_MAX) {
        throw Error(would_be + ", and ffmpeg's limit is about 16255x16255 in area");
    }
}

Written write_video(OutputFile& file, const VideoFormat& format, const Clip& clip) {
    file.close();
    try {
        encode(file, format, clip);
    } catch (const platform::ProgramMissing&) {
        file.fail("video needs ffmpeg, which is not on the PATH; install it, or write a .gif or .png");
    }
    const int count = clip.timing.count;
    return {count, video_size(format, clip.size), static_cast<double>(count) / clip.timing.rate};
}

}  // namespace hblank
