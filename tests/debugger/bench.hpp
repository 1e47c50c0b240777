#pragma once

#include <SDL.h>
#include <doctest/doctest.h>

#include <optional>

#include "debugger/debugger.hpp"
#include "export/canvas.hpp"
#include "hblank/console.hpp"

namespace hblank::test {

/// A debugger in this process, in a window that needs no display.
class Bench {
public:
    explicit Bench(Console& console, Size size = {1280, 720}) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        REQUIRE(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
        window = SDL_CreateWindow("test", 0, 0, size.width, size.height, SDL_WINDOW_RESIZABLE);
        renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
        REQUIRE(renderer != nullptr);
        debugger.emplace(*window, *renderer, console);
    }
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;

    ~Bench() {
        debugger.reset();
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(window);
        SDL_Quit();
    }

    /// Returns whether the debugger took it.
    bool press(SDL_Keycode key) {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym = {SDL_GetScancodeFromKey(key), key, 0, 0};
        const bool taken = debugger->handle(event);
        event.type = SDL_KEYUP;
        debugger->handle(event);
        return taken;
    }

    void click(Point at) {
        SDL_Event event{};
        event.button = {
            SDL_MOUSEBUTTONDOWN, 0, SDL_GetWindowID(window), 0, SDL_BUTTON_LEFT, SDL_PRESSED, 1, 0, at.x, at.y};
        debugger->handle(event);
        debugger->draw();
        event.type = SDL_MOUSEBUTTONUP;
        debugger->handle(event);
        debugger->draw();
    }

    /// Twice, since a tab opens in the picture after its key.
    Canvas look() {
        Size size;
        debugger->draw();
        debugger->draw();
        SDL_GetRendererOutputSize(renderer, &size.width, &size.height);
        Canvas canvas(size);
        SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, canvas.rows().pixels, 4 * size.width);
        return canvas;
    }

    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    std::optional<Debugger> debugger;
};

}  // namespace hblank::test
