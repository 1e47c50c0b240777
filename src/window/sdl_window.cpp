#include "window/sdl_window.hpp"

#include <algorithm>
#include <string_view>

#include "window/sdl_error.hpp"

namespace hblank {

namespace {

constexpr int largest_window_side = 16384;

bool driver_was_chosen() {
    const char* chosen = SDL_getenv("SDL_VIDEODRIVER");
    return chosen != nullptr && *chosen != '\0';
}

bool has_display() {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && shows_windows(driver);
}

}  // namespace

bool shows_windows(std::string_view driver) { return driver != "offscreen" && driver != "dummy" && driver != "evdev"; }

SdlWindow::Library::Library() {
    // SDL would turn Ctrl+C into an event, which a ROM stuck in a loop never lets us read.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!started && driver_was_chosen()) fail_in_sdl("start the SDL_VIDEODRIVER");
    if (!has_display() && !driver_was_chosen()) {
        SDL_Quit();
        throw NoDisplay();
    }
    // The keyboard still works if this fails.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

SdlWindow::Library::~Library() { SDL_Quit(); }

SdlWindow::SdlWindow(const std::string& title, Size picture, int zoom, Scaling scaling) {
    const Rect room = desktop();
    const Size size =
        zoom > 0 ? zoomed_size(picture, zoom, scaling) : first_window_size(picture, {room.width, room.height}, scaling);
    if (size.width > largest_window_side || size.height > largest_window_side) {
        throw Error("--scale " + std::to_string(zoom) + " makes the window larger than " +
                    std::to_string(largest_window_side) + " pixels");
    }
    window_.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                   size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!window_) fail_in_sdl("open a window");
    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    if (!renderer_) fail_in_sdl("draw in the window");
    // SDL starts with it on, and an input method would then swallow the keys.
    SDL_StopTextInput();
}

Size SdlWindow::output_size() const {
    Size size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    return size;
}

Rect SdlWindow::place() const {
    Rect place;
    SDL_GetWindowPosition(window_.get(), &place.x, &place.y);
    SDL_GetWindowSize(window_.get(), &place.width, &place.height);
    return place;
}

void SdlWindow::set_place(Rect place) {
    SDL_SetWindowSize(window_.get(), place.width, place.height);
    SDL_SetWindowPosition(window_.get(), place.x, place.y);
}

Rect SdlWindow::desktop() const {
    SDL_Rect bounds{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(window_ ? std::max(SDL_GetWindowDisplayIndex(window_.get()), 0) : 0, &bounds);
    return {bounds.x, bounds.y, bounds.w, bounds.h};
}

bool SdlWindow::fills_display() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
}

bool SdlWindow::minimized() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

bool SdlWindow::fullscreen() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0; }

void SdlWindow::set_fullscreen(bool on) {
    SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void SdlWindow::set_title(const std::string& title) { SDL_SetWindowTitle(window_.get(), title.c_str()); }

void SdlWindow::set_icon(Canvas icon) {
    const auto [width, height] = icon.size();
    SDL_Surface* surface =
        SDL_CreateRGBSurfaceWithFormatFrom(icon.rows().pixels, width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window_.get(), surface);
    SDL_FreeSurface(surface);
}

void SdlWindow::clear() {
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
    SDL_RenderClear(renderer_.get());
}

void SdlWindow::fill(Rect area, Color color) {
    const SDL_Rect rect{area.x, area.y, area.width, area.height};
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_.get(), color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(renderer_.get(), &rect);
}

void SdlWindow::present() { SDL_RenderPresent(renderer_.get()); }

}  // namespace hblank
