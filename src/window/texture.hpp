#pragma once

#include <SDL.h>

#include <memory>

#include "hblank/image.hpp"

namespace hblank {

/// A streaming texture that follows the size of the pictures given to it.
class Texture {
public:
    Texture(SDL_Renderer& renderer, SDL_BlendMode blend) : renderer_(renderer), blend_(blend) {}

    /// The texture, now holding the picture. It lasts until a picture of another size comes.
    SDL_Texture* upload(Picture picture);
    /// Stretches the picture over that part of the output.
    void draw(Picture picture, Rect place, SDL_ScaleMode scaling = SDL_ScaleModeNearest);
    /// For when the graphics device has lost its textures.
    void forget() { texture_.reset(); }

private:
    SDL_Renderer& renderer_;
    SDL_BlendMode blend_;
    std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> texture_{nullptr, SDL_DestroyTexture};
    Size size_;
};

}  // namespace hblank
