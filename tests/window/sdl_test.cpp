#include "hblank/sdl.hpp"

#include <doctest/doctest.h>

#include <array>

#include "hblank/error.hpp"
#include "window/sdl_window.hpp"

using namespace hblank;

TEST_CASE("a picture reaches a texture of any format") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const SdlWindow window("test", {2, 2}, 1, {});
    const std::array rows{rgb(0xff0000), rgb(0x00ff00), black, rgb(0x0000ff), white, black};
    const Picture picture{rows.data(), {2, 2}, 3};

    for (const Uint32 format : {sdl_pixel_format, Uint32{SDL_PIXELFORMAT_ARGB8888}, Uint32{SDL_PIXELFORMAT_RGB24}}) {
        SDL_Texture* texture = SDL_CreateTexture(&window.renderer(), format, SDL_TEXTUREACCESS_STREAMING, 2, 2);
        copy_to_texture(picture, texture);
        SDL_RenderCopy(&window.renderer(), texture, nullptr, nullptr);
        std::array<Color, 4> shown;
        SDL_RenderReadPixels(&window.renderer(), nullptr, sdl_pixel_format, shown.data(), 8);
        CHECK(shown == std::array{rows[0], rows[1], rows[3], rows[4]});
        CHECK_THROWS_WITH_AS(copy_to_texture({rows.data(), {3, 2}, 3}, texture), doctest::Contains("3x2"), Error);
        SDL_DestroyTexture(texture);
    }
}
