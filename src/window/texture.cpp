#include "window/texture.hpp"

#include "hblank/sdl.hpp"
#include "window/sdl_error.hpp"

namespace hblank {

void Texture::draw(Picture picture, Rect place, SDL_ScaleMode scaling) {
    if (!texture_ || size_ != picture.size) {
        size_ = picture.size;
        texture_.reset(
            SDL_CreateTexture(&renderer_, sdl_pixel_format, SDL_TEXTUREACCESS_STREAMING, size_.width, size_.height));
        if (!texture_) fail_in_sdl("make a texture for the screen");
        SDL_SetTextureBlendMode(texture_.get(), blend_);
    }
    SDL_SetTextureScaleMode(texture_.get(), scaling);
    copy_to_texture(picture, texture_.get());
    const SDL_Rect target{place.x, place.y, place.width, place.height};
    SDL_RenderCopy(&renderer_, texture_.get(), nullptr, &target);
}

}  // namespace hblank
