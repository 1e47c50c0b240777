#pragma once

#include <SDL.h>
#include <doctest/doctest.h>

#include "app/tools.hpp"

namespace hblank::test {

/// A 256x240 screen that the debugger shows at twice its size, from the last row of each line, since the beam's mark
/// lies on a first one.
inline Canvas screen_in(Picture window, Point corner, int density = 1) {
    Canvas screen(default_screen);
    if (window.size.width < 1280 * density || window.size.height < 720 * density) return screen;
    for (int y = 0; y < default_screen.height; ++y) {
        for (int x = 0; x < default_screen.width; ++x) {
            screen.rows().at(x, y) = window.at((corner.x + 2 * x) * density, (corner.y + 2 * y + 2) * density - 1);
        }
    }
    return screen;
}

/// A Player in this process, with a clock of its own and a window that needs no display.
class Bench {
public:
    explicit Bench(Console& console, WindowOptions options = {.debug = true})
        : Bench({std::shared_ptr<void>(), &console}, std::move(options), developer_tools()) {}
    Bench(std::shared_ptr<Console> console, WindowOptions options, Tools tools)
        : player(std::move(console), unseen(std::move(options)), std::move(tools)) {}

    bool debugging() { return player.transport().history() != nullptr; }
    int frame() { return player.transport().cursor().frame; }

    /// Lets a sixtieth of a second pass, so many times.
    void wait(int ticks = 1) {
        for (; ticks > 0; --ticks) player.iterate(now_ += Player::Seconds(1.0 / frames_per_second));
    }

    void press(SDL_Keycode key) {
        SDL_Event event{};
        event.key = {SDL_KEYDOWN, 0, id(), SDL_PRESSED, 0, 0, 0, {SDL_GetScancodeFromKey(key), key, 0, 0}};
        player.handle(event);
        event.type = SDL_KEYUP;
        event.key.state = SDL_RELEASED;
        player.handle(event);
    }

    void type(std::string_view text) {
        SDL_Event event{};
        event.text = {SDL_TEXTINPUT, 0, id(), {}};
        text.copy(event.text.text, sizeof event.text.text - 1);
        send(event);
    }

    /// Where the debugger has drawn the control of that name.
    Rect place_of(const std::string& control) {
        look();
        const std::optional<Rect> place = player.view().find(control);
        REQUIRE_MESSAGE(place, control);
        return *place;
    }

    Point middle_of(const std::string& control) {
        const Rect place = place_of(control);
        return {place.x + place.width / 2, place.y + place.height / 2};
    }

    void click(const std::string& control) { click(middle_of(control)); }

    void click(Point at) {
        SDL_Event event{};
        event.motion = {SDL_MOUSEMOTION, 0, id(), 0, 0, at.x, at.y, 0, 0};
        send(event);
        event.button = {SDL_MOUSEBUTTONDOWN, 0, id(), 0, SDL_BUTTON_LEFT, SDL_PRESSED, 1, 0, at.x, at.y};
        send(event);
        event.type = SDL_MOUSEBUTTONUP;
        send(event);
    }

    /// Drawn twice, since a tab opens in the picture after its key.
    Canvas look() {
        player.view().draw();
        player.view().draw();
        Canvas canvas(player.window().output_size());
        SDL_RenderReadPixels(&player.window().renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, canvas.rows().pixels,
                             4 * canvas.size().width);
        return canvas;
    }

    Player player;

private:
    static WindowOptions unseen(WindowOptions options) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        options.scale = 1;
        return options;
    }

    Uint32 id() { return SDL_GetWindowID(&player.window().handle()); }

    void send(const SDL_Event& event) {
        player.handle(event);
        wait();
    }

    Player::Seconds now_{};
};

}  // namespace hblank::test
