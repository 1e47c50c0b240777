#include "web/canvas_player.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

#include <algorithm>
#include <optional>
#include <utility>

// SDL's audio calls this, and does not say so.
EM_JS_DEPS(hblank_audio, "$dynCall");

namespace hblank::web {
namespace {

std::optional<Player> the_player;
/// The canvas's pixels to one unit of the window's size.
double canvas_density = 1;

/// SDL's software renderer, for a browser with no WebGL, knows nothing of density.
bool draws_in_software(SdlWindow& window) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&window.renderer(), &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

/// The page alone decides the size, so this also undoes a view's wish for another.
void fit(SdlWindow& window, Size pixels, double density) {
    if (draws_in_software(window)) density = 1;
    const auto units = [&](int length) { return std::max(1, static_cast<int>(length / density)); };
    const Size size{units(pixels.width), units(pixels.height)};
    const Rect now = window.place();
    if (std::exchange(canvas_density, density) == density && size == Size{now.width, now.height}) return;
    SDL_SetWindowSize(&window.handle(), size.width, size.height);
}

}  // namespace

void start_player(std::shared_ptr<Console> console, WindowOptions options, Tools tools) {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");  // SDL would wait for it in a busy loop.
    options.fullscreen = false;               // A browser gives it only for a click or a key.
    options.scale = 1;
    the_player.emplace(std::move(console), std::move(options), std::move(tools));
    the_player->allow_sound(false);
    emscripten_set_resize_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, false, nullptr);
}

Player& player() { return the_player.value(); }

const char* answer(std::string text) {
    static std::string kept;
    kept = std::move(text);
    return kept.c_str();
}

const char* error_of(const std::function<void()>& work) {
    try {
        work();
        return "";
    } catch (const std::bad_alloc&) {
        return "There is not enough memory.";
    } catch (const std::exception& error) {
        return answer(error.what());
    }
}

extern "C" {

// SDL calls these two, which take the place of Emscripten's. The page gives the density, and keeps its own title.
double emscripten_get_device_pixel_ratio() { return canvas_density; }
void emscripten_set_window_title(const char* /*title*/) {}

/// For each of the display's frames. The size is the room for the canvas, in the display's pixels.
EMSCRIPTEN_KEEPALIVE const char* hblank_iterate(double seconds, int width, int height, double density) {
    return error_of([&] {
        const auto handle_events = [] {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) player().handle(event);
        };
        handle_events();
        player().view();
        fit(player().window(), {width, height}, density);
        handle_events();
        player().iterate(Player::Seconds(seconds));
    });
}

EMSCRIPTEN_KEEPALIVE const char* hblank_release_keys() { return error_of(SDL_ResetKeyboard); }

EMSCRIPTEN_KEEPALIVE const char* hblank_hold_pad(int buttons) {
    return error_of([&] { player().controls().hold_touch_pad(static_cast<Buttons>(buttons)); });
}

EMSCRIPTEN_KEEPALIVE const char* hblank_allow_sound(int allowed) {
    return error_of([&] { player().allow_sound(allowed != 0); });
}

/// "ended", "muted" or nothing.
EMSCRIPTEN_KEEPALIVE const char* hblank_status() {
    if (player().done()) return "ended";
    return player().muted() ? "muted" : "";
}
}

}  // namespace hblank::web
