#include "window/texture.hpp"

#include "hblank/sdl.hpp"
#include "window/sdl_error.hpp"

namespace hblank {

SDL_Texture* Texture::upload(Picture picture) {
    if (!texture_ || size_ != picture.size) {
        size_ = picture.size;
        texture_.reset(
            SDL_CreateTexture(&renderer_, sdl_pixel_format, SDL_TEXTUREACCESS_STREAMING, size_.width, size_.height));
        if (!texture_) fail_in_sdl("make a texture for the screen");
        SDL_SetTextureBlendMode(texture_.get(), blend_);
    }
    copy_to_texture(picture, texture_.get());
    return texture_.get();
}

void Texture::draw(Picture picture, Rect place, SDL_ScaleMode scaling) {
    SDL_SetTextureScaleMode(upload(picture), scaling);
    const SDL_Rect target{place.x, place.y, place.width, place.height};
    SDL_RenderCopy(&renderer_, texture_.get(), nullptr, &target);
}

}  // namespace hblank
