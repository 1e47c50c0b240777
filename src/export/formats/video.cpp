#include "export/formats/video.hpp"

#include <array>

#include "base/arithmetic.hpp"
#include "base/canvas.hpp"
#include "export/files/output_file.hpp"
#include "platform/process.hpp"

namespace hblank {

namespace {

std::vector<std::string> command(const OutputFile& file, const VideoFormat& format, Size size, int rate) {
    // Without -xerror, ffmpeg 5 exits with 0 when the disk fills as it writes the end of the file.
    std::vector<std::string> words{"ffmpeg", "-loglevel", "error", "-xerror", "-y"};
    words.insert(words.end(), {"-f", "rawvideo", "-pixel_format", "rgba"});
    words.insert(words.end(), {"-video_size", to_text(size), "-framerate", std::to_string(rate), "-i", "pipe:0"});
    words.insert(words.end(), format.encoding.begin(), format.encoding.end());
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

void encode(const OutputFile& file, const VideoFormat& format, const Clip& clip) {
    const auto side = [&](int length) { return format.needs_even_size ? length + length % 2 : length; };
    Canvas frame(Size{side(clip.size.width), side(clip.size.height)});
    const std::span<const Color> pixels(frame.rows().pixels, std::size_t{1} * frame.size().width * frame.size().height);

    platform::Process ffmpeg(command(file, format, frame.size(), clip.timing.rate));
    const platform::LeftoverWriter writer(ffmpeg.id());
    bool reading = true;
    for (int i = 0; i < clip.timing.count && reading; ++i) {
        paste(clip.picture(i), frame.rows());
        if (!format.has_alpha) lay_on_black(frame.rows());
        reading = ffmpeg.write(std::as_bytes(pixels));
    }
    const auto [exit_code, output] = ffmpeg.finish();
    if (exit_code != 0 || !reading) {
        const std::string said = output.substr(0, output.find_last_not_of('\n') + 1);
        file.fail("ffmpeg stopped with code " + std::to_string(exit_code) + (said.empty() ? "" : ": " + said));
    }
}

}  // namespace

std::span<const VideoFormat> video_formats() {
    // Players guess the colours of an untagged MP4 or MOV from its size, so these are converted and tagged alike.
    const auto bt709 = [](const std::string& pixels) {
        return "scale=out_color_matrix=bt709,format=" + pixels +
               ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709";
    };
    static const std::array<VideoFormat, 5> formats{{
        {".mp4", false, true, {"-c:v", "libx264", "-crf", "14", "-vf", bt709("yuv420p"), "-movflags", "+faststart"}},
        // VP8, because Unity does not read VP9.
        {".webm",
         true,
         true,
         {"-c:v", "libvpx", "-crf", "4", "-b:v", "50M", "-pix_fmt", "yuva420p", "-auto-alt-ref", "0"}},
        {".mov", true, false, {"-c:v", "prores_ks", "-profile:v", "4444", "-vf", bt709("yuva444p10le")}},
        {".mkv", true, false, {"-c:v", "ffv1", "-pix_fmt", "bgra"}},
        {".ogv", false, true, {"-c:v", "libtheora", "-q:v", "10", "-pix_fmt", "yuv420p"}},
    }};
    return formats;
}

void write_video(const std::filesystem::path& path, const VideoFormat& format, const Clip& clip) {
    OutputFile file(path);
    file.close();
    try {
        encode(file, format, clip);
    } catch (const platform::ProgramMissing&) {
        file.fail("video needs ffmpeg, which is not on the PATH; install it, or write a .gif or .png");
    }
    file.commit();
}

}  // namespace hblank
