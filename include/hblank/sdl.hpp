#pragma once

// For a program that keeps its own SDL2 window and loop.

#include <SDL.h>

#include "hblank/image.hpp"

namespace hblank {

/// The pixel format that needs no conversion.
inline constexpr Uint32 sdl_pixel_format = SDL_PIXELFORMAT_RGBA32;

/// Puts a picture, such as `ppu.picture()`, in the top left of a texture of any access and any RGB format.
/// An Error if the texture is too small.
void copy_to_texture(Picture picture, SDL_Texture* texture);

}  // namespace hblank
