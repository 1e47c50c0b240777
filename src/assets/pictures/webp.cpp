#include "assets/file_log.hpp"
#include "assets/pictures/decoders.hpp"
#include "assets/pictures/film.hpp"
#include "hblank/error.hpp"

#ifdef HBLANK_READS_WEBP

#include <webp/demux.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>

namespace hblank::assets {

// The decoder of animations reads still pictures too.
Film decode_webp(std::string_view bytes, const FilmOptions& options) {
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
    const std::size_t count = options.first_frame_only ? 1 : std::max<std::size_t>(info.frame_count, 1);
    check_film_size(size, count, sizeof(Color));

    Film film{size};
    for (std::int64_t start = 0; film.frames.size() < count;) {
        std::uint8_t* pixels = nullptr;
        int end = 0;
        check(WebPAnimDecoderGetNext(decoder.get(), &pixels, &end) != 0 && end >= start);
        Image image = blank_image(size, false);
        std::memcpy(image.colors.data(), pixels, image.colors.size() * sizeof(Color));
        add_frame(film, std::move(image), static_cast<int>(end - std::exchange(start, end)));
    }
    return film;
}

}  // namespace hblank::assets

#else

hblank::assets::Film hblank::assets::decode_webp(std::string_view /*bytes*/, const FilmOptions& /*options*/) {
    throw Error("this hblank was built without libwebp, so it cannot read WebP");
}

#endif
