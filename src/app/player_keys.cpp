#include <utility>

#include "app/player.hpp"

namespace hblank {

void Player::handle(const SDL_Event& event) {
    const bool debugging = debugger_->is_open();
    const bool taken = debugging && debugger_->handle(event);
    if (debugging && !debugger_->is_open()) dirty_ = true;

    switch (event.type) {
        case SDL_QUIT:
            done_ = true;
            return;
        case SDL_KEYDOWN:
            if (taken || handle_key(event.key)) return;
            break;
        case SDL_DROPFILE:
            if (source_ != nullptr) source_->open(event.drop.file);
            [[fallthrough]];
        case SDL_DROPTEXT:
            return SDL_free(event.drop.file);
        case SDL_RENDER_DEVICE_RESET:
            screen_.forget_textures();
            [[fallthrough]];
        case SDL_WINDOWEVENT:
            dirty_ = true;
            return;
        default:
            break;
    }
    // Even the debugger's events go on, or a key let go while it is open would stay down.
    controls_.handle(event);
}

bool Player::handle_key(const SDL_KeyboardEvent& key) {
    if (!debugger_->is_open() && handle_stepping_key(key)) return true;
    if (key.repeat != 0) return false;

    const bool alt_enter = key.keysym.sym == SDLK_RETURN && (key.keysym.mod & KMOD_ALT) != 0;
    switch (alt_enter ? SDLK_F11 : key.keysym.sym) {
        case SDLK_F1:
            open_debugger();
            break;
        case SDLK_F2:
            shows_keys_ = !shows_keys_;
            break;
        case SDLK_F3:
            screen_.crt = !screen_.crt;
            break;
        case SDLK_F4:
            screen_.scaling.wide_pixels = !screen_.scaling.wide_pixels;
            break;
        case SDLK_F5:
            screen_.scaling.fit = !screen_.scaling.fit;
            break;
        case SDLK_F9:
            tell(capture_.recording() ? capture_.finish_gif() : capture_.start_gif(picture(), name()));
            break;
        case SDLK_F11:
            window_.set_fullscreen(!window_.fullscreen());
            break;
        case SDLK_F12:
            tell(Capture::screenshot(picture(), name()));
            break;
        case SDLK_PAGEUP:
        case SDLK_PAGEDOWN:
            if (source_ != nullptr) source_->open_demo(key.keysym.sym == SDLK_PAGEUP ? -1 : 1);
            break;
        case SDLK_ESCAPE:
            done_ = !std::exchange(shows_keys_, false);
            break;
        default:
            return false;
    }
    dirty_ = true;
    return true;
}

bool Player::handle_stepping_key(const SDL_KeyboardEvent& key) {
    const SDL_Keycode code = key.keysym.sym;
    const bool toggles = (code == SDLK_p || code == SDLK_PAUSE) && key.repeat == 0;
    // By its place too, since on many layouts these signs need Shift.
    const bool steps_frame = code == SDLK_PERIOD || key.keysym.scancode == SDL_SCANCODE_PERIOD;
    const bool steps_line = code == SDLK_SLASH || (key.keysym.scancode == SDL_SCANCODE_SLASH && !steps_frame);
    if (toggles && paused_) {
        paused_ = false;
        if (std::exchange(stopped_by_error_, false)) set_problem({});
    } else if (toggles || steps_frame) {
        pause_after([this] { console_->step_frame(); });
    } else if (steps_line) {
        pause_after([this] { console_->step_line(); });
    } else {
        return false;
    }
    return true;
}

void Player::open_debugger() {
    debugger_->open(true);
    if (!debugger_->is_open()) return tell("This hblank was built without the debugger. P pauses");
    paused_ = false;
}

std::string Player::key_sheet() const {
    std::string sheet =
        "Player 1   arrows, Z X C V\n"
        "           Enter, Tab\n"
        "Player 2   W A S D, F G\n"
        "\n"
        "P          pause\n"
        ". and /    step frame, line\n"
        "F1         debugger\n"
        "F2         these keys\n"
        "F3         CRT look\n"
        "F4         8:7 pixels\n"
        "F5         fill the window\n"
        "F9         record a GIF\n"
        "F11        fullscreen\n"
        "F12        screenshot\n";
    if (source_ != nullptr) sheet += "PgUp PgDn  other demos\n";
    return sheet + "Esc        quit";
}

}  // namespace hblank
