#include <SDL_image.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>

#include "assets/file_log.hpp"
#include "assets/pictures/decoders.hpp"

namespace hblank::assets {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// Bytes in memory that note a read past their end, which SDL's TGA loader does not.
struct Stream : SDL_RWops {
    std::string_view bytes;
    Sint64 position = 0;
    bool overrun = false;

    explicit Stream(std::string_view contents) : SDL_RWops{}, bytes(contents) {
        size = [](SDL_RWops* self) -> Sint64 { return std::ssize(static_cast<Stream*>(self)->bytes); };
        seek = [](SDL_RWops* self, Sint64 by, int from) { return static_cast<Stream*>(self)->move(by, from); };
        read = [](SDL_RWops* self, void* out, std::size_t each, std::size_t count) {
            return static_cast<Stream*>(self)->take(out, each * count) ? count : 0;
        };
    }

    Sint64 move(Sint64 by, int from) {
        if (from != RW_SEEK_CUR) position = from == RW_SEEK_END ? std::ssize(bytes) : 0;
        return position = std::clamp<Sint64>(position + by, 0, std::ssize(bytes));
    }

    bool take(void* out, std::size_t count) {
        const std::size_t given = bytes.copy(static_cast<char*>(out), count, position);
        position += static_cast<Sint64>(given);
        if (given == count) return true;
        // In a TGA these are the longest runs, so that the loader soon comes to the end.
        std::memset(out, 0xFF, count);
        overrun = true;
        return false;
    }
};

Image to_image(SDL_Surface& surface) {
    const SDL_Palette* palette = surface.format->palette;
    Image image = blank_image(checked_size(surface.w, surface.h), palette != nullptr);
    if (palette == nullptr) {
        if (SDL_ConvertPixels(surface.w, surface.h, surface.format->format, surface.pixels, surface.pitch,
                              SDL_PIXELFORMAT_RGBA32, image.colors.data(), surface.w * 4) != 0) {
            throw Error(std::string("its pixel format cannot be read: ") + SDL_GetError());
        }
        return image;
    }
    if (surface.format->BitsPerPixel != 8) throw Error("its pixel format cannot be read");
    for (const SDL_Color color : std::span(palette->colors, palette->ncolors)) {
        image.palette.push_back(rgb(color.r, color.g, color.b));
    }
    for (int y = 0; y < surface.h; ++y) {
        std::copy_n(static_cast<const std::uint8_t*>(surface.pixels) + y * surface.pitch, surface.w,
                    &image.indices[y * surface.w]);
    }
    return image;
}

Image decode(std::string_view bytes, SDL_Surface* (*load)(SDL_RWops*), const std::string& format) {
    Stream stream(bytes);
    const Surface surface(load(&stream), SDL_FreeSurface);
    if (stream.overrun) throw Error("the " + format + " is cut short");
    if (!surface) throw Error("the " + format + " cannot be read: " + SDL_GetError());
    return to_image(*surface);
}

}  // namespace

// SDL has no size query and allocates first, so both of these look at the header.

Image decode_bmp(std::string_view bytes) {
    if (little_endian(bytes, 14, 4) == 12) {  // The header of OS/2.
        checked_size(little_endian(bytes, 18, 2), little_endian(bytes, 20, 2));
    } else {
        const std::int64_t height = static_cast<std::int32_t>(little_endian(bytes, 22, 4));
        checked_size(little_endian(bytes, 18, 4), std::abs(height));
    }
    return decode(bytes, IMG_LoadBMP_RW, "BMP");
}

Image decode_tga(std::string_view bytes) {
    checked_size(little_endian(bytes, 12, 2), little_endian(bytes, 14, 2));
    const bool color_mapped = (little_endian(bytes, 2, 1) & 7) == 1;
    if (color_mapped && little_endian(bytes, 3, 2) != 0) throw Error("the TGA's palette does not start at entry 0");
    Image image = decode(bytes, IMG_LoadTGA_RW, "TGA");

    if (color_mapped && little_endian(bytes, 7, 1) == 32) {  // SDL drops a palette's alpha.
        const std::size_t first_alpha = 18 + little_endian(bytes, 0, 1) + 3;
        for (std::size_t i = 0; i < image.palette.size(); ++i) {
            image.palette[i].a = static_cast<std::uint8_t>(little_endian(bytes, first_alpha + 4 * i, 1));
        }
    }
    // A file that declares no alpha bits, and has only zeros in their place, is opaque.
    std::vector<Color>& colors = image.indexed() ? image.palette : image.colors;
    if ((little_endian(bytes, 17, 1) & 15) == 0 && std::ranges::all_of(colors, [](Color c) { return c.a == 0; })) {
        for (Color& color : colors) color.a = 255;
    }
    return image;
}

}  // namespace hblank::assets
