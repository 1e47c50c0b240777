#include "assets/file_log.hpp"
#include "assets/pictures/decoders.hpp"
#include "hblank/error.hpp"

#ifdef HBLANK_READS_WEBP

#include <webp/demux.h>

#include <cstring>
#include <memory>

namespace hblank::assets {

// The decoder of animations reads still pictures too.
Image decode_webp(std::string_view bytes) {
    const bool cut_short = bytes.size() - 8 < little_endian(bytes, 4, 4);
    const auto check = [cut_short](bool succeeded) {
        if (!succeeded) throw Error(cut_short ? "the WebP is cut short" : "the WebP is damaged");
    };
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    int width = 0;
    int height = 0;
    check(WebPGetInfo(data.bytes, data.size, &width, &height) != 0);
    const Size size = checked_size(width, height);

    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete);
    WebPAnimInfo info{};
    check(decoder && WebPAnimDecoderGetInfo(decoder.get(), &info) != 0);
    check(checked_size(info.canvas_width, info.canvas_height) == size);
    std::uint8_t* pixels = nullptr;
    int milliseconds = 0;
    check(WebPAnimDecoderGetNext(decoder.get(), &pixels, &milliseconds) != 0);
    Image image = blank_image(size, false);
    std::memcpy(image.colors.data(), pixels, image.colors.size() * sizeof(Color));
    return image;
}

}  // namespace hblank::assets

#else

hblank::Image hblank::assets::decode_webp(std::string_view /*bytes*/) {
    throw Error("this hblank was built without libwebp, so it cannot read WebP");
}

#endif
