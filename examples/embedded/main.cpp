// An SDL2 program that keeps its own window and loop, and draws a PPU into its own texture. Escape quits.

#include <SDL.h>

#include <cstdio>

#include <hblank/effects.hpp>
#include <hblank/ppu.hpp>
#include <hblank/sdl.hpp>

namespace {

/// Diamonds, from an array in memory.
hblank::Image make_art() {
    hblank::Image art{.size = {32, 32}};
    art.palette = {hblank::rgb(0xffd858), hblank::rgb(0xf08828), hblank::rgb(0xa04030), hblank::transparent};
    for (int y = 0; y < 32; ++y) {
        for (int x = 0; x < 32; ++x) {
            const int distance = (SDL_abs(2 * x - 31) + SDL_abs(2 * y - 31)) / 10;
            art.indices.push_back(static_cast<std::uint8_t>(SDL_min(distance, 3)));
        }
    }
    return art;
}

bool wants_to_quit() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) return true;
    }
    return false;
}

}  // namespace

int main(int /*argc*/, char** /*argv*/) {
    hblank::Ppu ppu;
    hblank::Plane& diamonds = ppu.add_plane(ppu.add_bitmap(make_art()));
    ppu.add_effect(diamonds, hblank::Wave{.amplitude = 8});
    ppu.add_handler("sky", [&](int line) { ppu.backdrop = hblank::rgb(line / 4, 16, 40 + line / 2); });

    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(640, 560, 0, &window, &renderer) != 0) {
        std::fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Embedded");
    SDL_Texture* texture =
        SDL_CreateTexture(renderer, hblank::sdl_pixel_format, SDL_TEXTUREACCESS_STREAMING, ppu.width(), ppu.height());

    while (!wants_to_quit()) {
        ppu.draw_frame();
        hblank::copy_to_texture(ppu.picture(), texture);

        const SDL_Rect place{64, 40, 2 * ppu.width(), 2 * ppu.height()};
        SDL_SetRenderDrawColor(renderer, 48, 48, 48, 255);
        SDL_RenderClear(renderer);
        SDL_RenderCopy(renderer, texture, nullptr, &place);
        SDL_RenderPresent(renderer);
        SDL_Delay(1000 / hblank::frames_per_second);
    }

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
