#include "export/gif/gif.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <set>
#include <sstream>

#include "export/gif/gif_recorder.hpp"
#include "export/subjects.hpp"
#include "hblank/effects.hpp"
#include "hblank/error.hpp"
#include "support/test_art.hpp"

namespace hblank::test {

namespace {

std::vector<Canvas> read_gif(const std::string& path) { return decode_with({"convert", path, "-coalesce"}, "png32:"); }

std::vector<int> delays_of(const std::string& path) {
    std::istringstream text(run({"identify", "-format", "%T ", path}).out);
    return {std::istream_iterator<int>(text), {}};
}

std::vector<Canvas> round_trip(const std::vector<Canvas>& frames, bool exact) {
    const TempFolder folder;
    const Timing timing = gif_timing({0, 2 * static_cast<int>(frames.size()) - 1}, 30);
    OutputFile file(folder / "a.gif");
    const Written written = write_gif(file, {frames[0].size(), timing, [&](int i) { return frames[i].picture(); }});
    file.commit();
    CHECK(written.colors_were_fitted == !exact);
    std::vector<Canvas> read = read_gif(folder / "a.gif");
    REQUIRE(read.size() == frames.size());
    return read;
}

/// Red and blue in turn, each for `hold` frames.
Color blink(int frame, int hold) { return frame / hold % 2 == 0 ? rgb(255, 0, 0) : rgb(0, 0, 255); }

Subject blinking(int hold) {
    return code_subject([hold](Ppu& ppu) { ppu.backdrop = blink(ppu.frame(), hold); });
}

/// Smooth, with thousands of colours.
Canvas photograph(int shift = 0, int blue = 0) {
    Canvas canvas(Size{64, 64});
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 64; ++x) canvas.rows().at(x, y) = rgb((x + shift) % 64 * 4, y * 4, blue + y);
    }
    return canvas;
}

}  // namespace

TEST_CASE("a GIF keeps exact colours when each frame's fit, even if all together do not") {
    const std::vector<Canvas> frames{pixel_art({32, 16}, 256, 0, 1), pixel_art({32, 16}, 256, 0, 2),
                                     pixel_art({32, 16}, 1), pixel_art({32, 16}, 2), pixel_art({32, 16}, 3, 1)};
    CHECK(round_trip(frames, true) == frames);
}

TEST_CASE("clear pixels of a GIF stay clear, whatever the frames before them showed") {
    std::mt19937 random(7);
    std::vector<Canvas> frames;
    Canvas art = pixel_art({12, 10}, 7);
    for (int i = 0; i < 40; ++i) {
        art.rows().at(static_cast<int>(random() % 12), static_cast<int>(random() % 10)) = rgb(i, 0, 0);
        frames.push_back(art);
        if (i == 0 || random() % 3 == 0) {
            paste(Canvas(Size{3, 3}), frames.back().rows(),
                  {static_cast<int>(random() % 9), static_cast<int>(random() % 7)});
        }
    }
    const std::vector<Canvas> read = round_trip(frames, true);
    for (std::size_t i = 0; i < frames.size(); ++i) check_picture(read[i], frames[i], "gif-clear-" + std::to_string(i));
}

TEST_CASE("black that covers the last clear pixels of a GIF is drawn") {
    Canvas open = pixel_art({12, 10}, 7);
    Canvas shut = open;
    open.rows().at(3, 3) = transparent;
    shut.rows().at(3, 3) = black;
    const std::vector<Canvas> frames{open, shut, open, shut};
    CHECK(round_trip(frames, true) == frames);
}

TEST_CASE("a photograph gets one palette, and a colour is drawn the same way in every frame") {
    const std::vector<Canvas> frames{photograph(0), photograph(7), photograph(30)};
    const std::vector<Canvas> read = round_trip(frames, false);
    std::map<std::uint32_t, std::uint32_t> drawn_as;
    std::set<std::uint32_t> used;
    int changes = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        CHECK(count_differences(read[i], frames[i], 14) == 0);
        for (int at = 0; at < 64 * 64; ++at) {
            const auto drawn = std::bit_cast<std::uint32_t>(read[i].picture().pixels[at]);
            const auto wanted = std::bit_cast<std::uint32_t>(frames[i].picture().pixels[at]);
            changes += drawn_as.emplace(wanted, drawn).first->second != drawn ? 1 : 0;
            used.insert(drawn);
        }
    }
    CHECK(changes == 0);
    CHECK(used.size() == 255);
}

TEST_CASE("a GIF lasts its true time at any length and rate, with no delay under 20 ms") {
    for (const int rate : {1, 7, 24, 30, 49, 50, 60}) {
        for (int frames = 1; frames <= 200; ++frames) {
            const Timing timing = gif_timing({5, 4 + frames}, rate);
            std::vector<int> delays(timing.count);
            for (int i = 0; i < timing.count; ++i) delays[i] = timing.duration(i, 100);
            REQUIRE(!delays.empty());
            REQUIRE(std::ranges::min(delays) >= 2);
            REQUIRE(std::abs(std::reduce(delays.begin(), delays.end()) - frames * 100.0 / 60) <= 0.5);
            REQUIRE(timing.frame(0) == 5);
            REQUIRE(timing.frame(timing.count - 1) <= 4 + frames);
        }
    }
}

TEST_CASE("the default wave is a GIF of 1.2 seconds that loops for ever") {
    const TempFolder folder;
    export_frames(bent(pixel_art({40, 30}, 9), Wave{}), {.path = folder / "a.GIF"});
    CHECK(delays_of(folder / "a.GIF") == std::vector<int>(60, 2));
    CHECK(contents(folder / "a.GIF").find({"NETSCAPE2.0\3\1\0\0", 15}) != std::string::npos);
}

TEST_CASE("black art that moves on a clear screen is not taken for a still") {
    std::vector<Canvas> frames(4, Canvas(Size{8, 8}));
    for (int i = 0; i < 4; ++i) frames[i].rows().at(i, 2 * i) = black;
    CHECK(round_trip(frames, true) == frames);
}

TEST_CASE("a short loop keeps every frame, and the summary tells how long they last") {
    const TempFolder folder;
    const std::string path = folder / "a.gif";
    CHECK(export_frames(blinking(1), {.path = path}).ends_with(": 2 frames of 8x8, 0.04 s at 50 a second"));
    CHECK(delays_of(path) == std::vector{2, 2});
    export_frames(blinking(1), {.path = path, .rate = 20});
    CHECK(delays_of(path) == std::vector{5, 5});
    export_frames(bent(noise({9, 9}, 1), Wave{.speed = 120}), {.path = path});
    CHECK(delays_of(path) == std::vector{2, 2, 2});
    CHECK(export_frames(blinking(3), {.path = path}).ends_with(": 2 frames of 8x8, 0.1 s"));
    CHECK(delays_of(path) == std::vector{5, 5});
}

TEST_CASE("a flicker is even and a blink keeps its true time, exported or recorded") {
    const TempFolder folder;
    const std::vector<std::pair<int, std::vector<int>>> cases{{1, std::vector(20, 2)},
                                                              {2, {3, 4, 3, 3, 4, 3, 3, 4, 3, 3, 4, 3}}};
    for (const auto& [hold, delays] : cases) {
        export_frames(blinking(hold), {.path = folder / "exported.gif", .frames = FrameRange{0, 23}});
        CHECK(delays_of(folder / "exported.gif") == delays);

        GifRecorder recorder(folder / "recorded.gif", {8, 8});
        for (int frame = 0; frame < 24; ++frame) recorder.add(Canvas({8, 8}, blink(frame, hold)));
        recorder.finish();
        CHECK(delays_of(folder / "recorded.gif") == delays);
    }
    export_frames(blinking(1), {.path = folder / "slow.gif", .frames = FrameRange{0, 23}, .rate = 10});
    CHECK(delays_of(folder / "slow.gif") == std::vector(4, 10));
}

TEST_CASE("a still that outlasts a GIF's longest delay keeps its time") {
    const TempFolder folder;
    export_frames(picture_subject(noise({2, 2}, 1)), {.path = folder / "a.gif", .frames = FrameRange{0, 41999}});
    CHECK(delays_of(folder / "a.gif") == std::vector{65535, 4465});
}

TEST_CASE("a recording keeps true time, and gets a new palette when the scene changes") {
    const TempFolder folder;
    GifRecorder recorder(folder / "a.gif", {64, 64});
    for (int frame = 0; frame < 12; ++frame) recorder.add(photograph(frame, frame < 6 ? 0 : 180));
    CHECK_THROWS_AS(recorder.add(Canvas(Size{8, 8})), Error);
    recorder.finish();
    CHECK(delays_of(folder / "a.gif") == std::vector<int>(10, 2));
    const std::vector<Canvas> read = read_gif(folder / "a.gif");
    CHECK(count_differences(read.front(), photograph(0), 14) == 0);
    CHECK(count_differences(read.back(), photograph(9, 180), 14) == 0);
}

}  // namespace hblank::test
