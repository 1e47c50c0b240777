#include "export/formats/webp.hpp"

#include <webp/encode.h>
#include <webp/mux.h>

#include <algorithm>
#include <memory>
#include <new>

#include "base/arithmetic.hpp"
#include "export/files/output_file.hpp"

namespace hblank {

namespace {

constexpr int milliseconds = 1000;

WebPConfig lossless() {
    WebPConfig config;
    // Level 1 of 9: the higher ones take several times as long to save a few percent.
    if (WebPConfigInit(&config) == 0 || WebPConfigLosslessPreset(&config, 1) == 0) throw std::bad_alloc();
    return config;
}

WebPAnimEncoder* new_encoder(Size size) {
    WebPAnimEncoderOptions options;
    if (WebPAnimEncoderOptionsInit(&options) == 0) return nullptr;
    options.anim_params = {.bgcolor = 0, .loop_count = 0};
    return WebPAnimEncoderNew(size.width, size.height, &options);
}

bool add(WebPAnimEncoder* encoder, Picture frame, int time, const WebPConfig& config) {
    WebPPicture picture;
    if (WebPPictureInit(&picture) == 0) return false;
    const std::unique_ptr<WebPPicture, void (*)(WebPPicture*)> pixels(&picture, WebPPictureFree);
    picture.use_argb = 1;
    picture.width = frame.size.width;
    picture.height = frame.size.height;
    const auto pitch = static_cast<int>(frame.pitch * sizeof(Color));
    return WebPPictureImportRGBA(&picture, reinterpret_cast<const std::uint8_t*>(frame.pixels), pitch) != 0 &&
           WebPAnimEncoderAdd(encoder, &picture, time, &config) != 0;
}

/// The encoder joins frames that are equal, and makes a still of a single one.
int count_frames(const WebPData& data) {
    const std::unique_ptr<WebPMux, void (*)(WebPMux*)> chunks(WebPMuxCreate(&data, 0), WebPMuxDelete);
    int count = 0;
    WebPMuxNumChunks(chunks.get(), WEBP_CHUNK_ANMF, &count);
    return std::max(count, 1);
}

}  // namespace

void check_webp(Size size, int count) {
    if (std::max(size.width, size.height) > WEBP_MAX_DIMENSION) {
        throw Error("a WebP is at most " + std::to_string(WEBP_MAX_DIMENSION) + " pixels a side");
    }
    const std::int64_t most = webp_pixel_limit / (std::int64_t{size.width} * size.height);
    if (count > most) {
        throw Error("a WebP is built in memory, and at " + to_text(size) + " it holds " + std::to_string(most) +
                    " frames, not " + std::to_string(count) + "; GIF and video have no such limit");
    }
}

Written write_webp(OutputFile& file, const Clip& clip) {
    const WebPConfig config = lossless();
    const std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder*)> encoder(new_encoder(clip.size),
                                                                               WebPAnimEncoderDelete);
    if (!encoder) throw std::bad_alloc();
    const auto check = [&](bool done) {
        if (!done) file.fail(std::string("the WebP encoder failed: ") + WebPAnimEncoderGetError(encoder.get()));
    };

    int time = 0;
    for (int i = 0; i < clip.timing.count; ++i) {
        check(add(encoder.get(), clip.picture(i), time, config));
        time += clip.timing.duration(i, milliseconds);
    }
    check(WebPAnimEncoderAdd(encoder.get(), nullptr, time, nullptr) != 0);

    WebPData data{};
    const std::unique_ptr<WebPData, void (*)(WebPData*)> bytes(&data, WebPDataClear);
    check(WebPAnimEncoderAssemble(encoder.get(), &data) != 0);
    file.write(data.bytes, data.size);
    return {count_frames(data), clip.size, static_cast<double>(time) / milliseconds};
}

}  // namespace hblank
