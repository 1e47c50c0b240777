#include <webp/demux.h>

#include "export/subjects.hpp"
#include "hblank/effects.hpp"
#include "support/test_art.hpp"

namespace hblank::test {

TEST_CASE("a WebP keeps every colour and alpha, lasts its true time and loops for ever") {
    const TempFolder folder;
    const Size size{21, 9};
    const Subject subject = bent(noise(size, 3), Wave{.amplitude = 6, .step = 40});
    export_frames(subject, {.path = folder / "a.webp"});

    const std::string bytes = contents(folder / "a.webp");
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                               WebPAnimDecoderDelete);
    WebPAnimInfo info{};
    REQUIRE(WebPAnimDecoderGetInfo(decoder.get(), &info) != 0);
    CHECK(info.loop_count == 0);

    // The encoder joins frames that are equal, so each is matched by the time at which it ends.
    Camera camera(subject.start);
    std::uint8_t* pixels = nullptr;
    int end = 0;
    while (WebPAnimDecoderGetNext(decoder.get(), &pixels, &end) != 0) {
        const Picture read{reinterpret_cast<const Color*>(pixels), size, size.width};
        check_picture(read, camera.shoot((end - 8) * 60 / 1000), "webp-" + std::to_string(end));
    }
    CHECK(end == 1200);
}

TEST_CASE("a WebP too long to build in memory is refused at once") {
    const TempFolder folder;
    const ExportOptions options{.path = folder / "a.webp", .frames = FrameRange{0, 99999}};
    CHECK_THROWS_WITH(export_frames(picture_subject(noise({64, 64}, 1)), options), doctest::Contains("65536 frames"));
    CHECK(folder.names().empty());
}

}  // namespace hblank::test
