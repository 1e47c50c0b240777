#include "window/alert.hpp"

#include <chrono>
#include <thread>

#include "window/screen.hpp"

namespace hblank {
namespace {

bool closes_alert(const SDL_Event& event) {
    // Not any key: the player may still be pressing the game's.
    return event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE);
}

void show_in_own_window(const std::string& title, const std::string& message) {
    SdlWindow window(title, {480, 200}, 1, {});
    for (Screen screen(window);; std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
        window.clear();
        screen.draw_note(message + "\n\nEsc closes this window.", Screen::Side::top);
        window.present();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (closes_alert(event)) return;
        }
    }
}

}  // namespace

void show_alert(const std::string& title, const std::string& message) {
    const char* chosen = SDL_getenv("SDL_VIDEODRIVER");
    if (chosen != nullptr && !shows_windows(chosen)) return;
    // The system's box needs fonts under X11, and the program zenity under Wayland.
    if (SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr) == 0) return;
    try {
        show_in_own_window(title, message);
    } catch (const Error&) {
        return;
    }
}

}  // namespace hblank
