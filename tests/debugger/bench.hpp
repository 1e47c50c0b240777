#pragma once

#include <SDL.h>
#include <doctest/doctest.h>

#include <optional>

#include "base/canvas.hpp"
#include "debugger/debugger.hpp"
#include "hblank/console.hpp"

namespace hblank::test {

/// Where a 256x240 screen lies in the least window, at twice its size.
inline constexpr Point picture_corner{50, 95};

/// That screen, from the last row of each line, since the beam's mark lies on a first one.
inline Canvas screen_in(Picture window, int density = 1) {
    Canvas screen(default_screen);
    if (window.size.width < 1280 * density || window.size.height < 720 * density) return screen;
    for (int y = 0; y < default_screen.height; ++y) {
        for (int x = 0; x < default_screen.width; ++x) {
            screen.rows().at(x, y) =
                window.at((picture_corner.x + 2 * x) * density, (picture_corner.y + 2 * y + 2) * density - 1);
        }
    }
    return screen;
}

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

    void type(std::string_view text) {
        SDL_Event event{};
        event.type = SDL_TEXTINPUT;
        text.copy(event.text.text, sizeof event.text.text - 1);
        debugger->handle(event);
        debugger->draw();
    }

    void click(Point at) {
        SDL_Event event{};
        event.motion = {SDL_MOUSEMOTION, 0, SDL_GetWindowID(window), 0, 0, at.x, at.y, 0, 0};
        debugger->handle(event);
        debugger->draw();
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
