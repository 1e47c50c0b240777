#include "export/formats/video.hpp"

#include "export/subjects.hpp"

namespace hblank::test {

TEST_CASE("each kind of video has the right frames, colours and transparency, at an odd size") {
    const Color orange = rgb(230, 120, 30);
    Canvas art(Size{33, 17});
    paste(Canvas({16, 17}, orange), art.rows());

    for (const VideoFormat& format : video_formats()) {
        CAPTURE(format.extension);
        const TempFolder folder;
        const std::string path = folder / ("-a: %d 'b'" + std::string(format.extension));
        // Theora leaves out a frame that repeats the one before.
        const auto blink = [](Ppu& ppu, Plane&) {
            ppu.add_handler("blink", [&ppu](int) { ppu.backdrop = ppu.frame() % 4 == 0 ? transparent : white; });
        };
        export_frames(picture_subject(art, blink), {.path = path, .frames = FrameRange{0, 5}, .rate = 30});

        Words decode{"ffmpeg", "-i", path, "-pix_fmt", "rgba"};
        if (format.extension == ".webm") decode.insert(decode.begin() + 1, {"-c:v", "libvpx"});  // It reads the alpha.
        const std::vector<Canvas> frames = decode_with(decode);
        REQUIRE(frames.size() == 3);
        CHECK(frames[0].size() == (format.needs_even_size ? Size{34, 18} : art.size()));
        const Picture first = frames[0];
        CHECK(count_differences(crop(first, {2, 2, 6, 6}), Canvas({6, 6}, orange), 6) == 0);
        CHECK(count_differences(crop(first, {24, 2, 6, 6}), Canvas({6, 6}, format.has_alpha ? transparent : black),
                                6) == 0);
        CHECK(folder.names().size() == 1);
    }
}

}  // namespace hblank::test
