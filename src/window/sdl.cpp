#include "hblank/sdl.hpp"

#include <string>
#include <vector>

#include "window/sdl_error.hpp"

namespace hblank {

void copy_to_texture(Picture picture, SDL_Texture* texture) {
    Uint32 format = 0;
    Size room;
    if (SDL_QueryTexture(texture, &format, nullptr, &room.width, &room.height) != 0) fail_in_sdl("use the texture");
    const SDL_Rect area{0, 0, picture.size.width, picture.size.height};
    if (area.w > room.width || area.h > room.height) {
        throw Error("the texture must be at least " + std::to_string(area.w) + "x" + std::to_string(area.h));
    }

    const void* pixels = picture.pixels;
    int pitch = static_cast<int>(picture.pitch * sizeof(Color));
    std::vector<Uint32> converted;
    if (format != sdl_pixel_format) {
        converted.resize(static_cast<std::size_t>(area.w) * area.h);
        const int new_pitch = area.w * static_cast<int>(sizeof(Uint32));
        if (SDL_ISPIXELFORMAT_FOURCC(format)) throw Error("the texture must have an RGB format");
        if (SDL_ConvertPixels(area.w, area.h, sdl_pixel_format, pixels, pitch, format, converted.data(), new_pitch) !=
            0) {
            fail_in_sdl("convert the picture to the texture's format");
        }
        pixels = converted.data();
        pitch = new_pitch;
    }
    if (SDL_UpdateTexture(texture, &area, pixels, pitch) != 0) fail_in_sdl("update the texture");
}

}  // namespace hblank
