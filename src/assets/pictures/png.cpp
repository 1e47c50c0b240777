#include <spng.h>

#include <memory>
#include <string>

#include "assets/limits.hpp"
#include "assets/pictures/decoders.hpp"
#include "hblank/error.hpp"

namespace hblank::assets {
namespace {

void check(int status) {
    if (status == SPNG_IO_EOF) throw Error("the PNG is cut short");
    if (status == SPNG_ECHUNK_LIMITS) throw Error("the PNG's metadata is larger than the limit");
    if (status != SPNG_OK) throw Error(std::string("the PNG is damaged: ") + spng_strerror(status));
}

std::vector<Color> read_palette(spng_ctx* png) {
    spng_plte colors{};
    spng_trns alphas{};
    const int status = spng_get_plte(png, &colors);
    check(status == SPNG_ECHUNKAVAIL ? SPNG_ECHUNK_POS : status);
    if (spng_get_trns(png, &alphas) != SPNG_OK) alphas.n_type3_entries = 0;
    std::vector<Color> palette;
    for (std::uint32_t i = 0; i < colors.n_entries; ++i) {
        const spng_plte_entry& entry = colors.entries[i];
        palette.push_back(
            rgb(entry.red, entry.green, entry.blue, i < alphas.n_type3_entries ? alphas.type3_alpha[i] : 255));
    }
    return palette;
}

Image read_indexed(spng_ctx* png, Size size, int depth) {
    Image image = blank_image(size, true);
    image.palette = read_palette(png);
    const int pitch = (size.width * depth + 7) / 8;
    std::vector<std::uint8_t> packed(static_cast<std::size_t>(pitch) * size.height);
    check(spng_decode_image(png, packed.data(), packed.size(), SPNG_FMT_PNG, 0));
    std::uint8_t* index = image.indices.data();
    for (int y = 0; y < size.height; ++y) {
        for (int bit = 0; bit < size.width * depth; bit += depth) {
            *index++ = static_cast<std::uint8_t>(packed[y * pitch + bit / 8] << bit % 8) >> (8 - depth);
        }
    }
    return image;
}

}  // namespace

Image decode_png(std::string_view bytes) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png(spng_ctx_new(0), spng_ctx_free);
    check(spng_set_png_buffer(png.get(), bytes.data(), bytes.size()));
    check(spng_set_chunk_limits(png.get(), limit::png_metadata, limit::png_metadata));
    spng_ihdr header{};
    check(spng_get_ihdr(png.get(), &header));
    const Size size = checked_size(header.width, header.height);
    if (header.color_type == SPNG_COLOR_TYPE_INDEXED) return read_indexed(png.get(), size, header.bit_depth);

    Image image = blank_image(size, false);
    check(spng_decode_image(png.get(), image.colors.data(), image.colors.size() * sizeof(Color), SPNG_FMT_RGBA8,
                            SPNG_DECODE_TRNS));
    return image;
}

}  // namespace hblank::assets
