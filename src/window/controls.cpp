#include "window/controls.hpp"

#include <algorithm>
#include <utility>

namespace hblank {

namespace {

struct PadKey {
    SDL_Scancode place;
    int player;
    Button button;
};

constexpr std::array pad_keys{
    PadKey{SDL_SCANCODE_LEFT, 0, Button::left},    PadKey{SDL_SCANCODE_RIGHT, 0, Button::right},
    PadKey{SDL_SCANCODE_UP, 0, Button::up},        PadKey{SDL_SCANCODE_DOWN, 0, Button::down},
    PadKey{SDL_SCANCODE_Z, 0, Button::a},          PadKey{SDL_SCANCODE_SPACE, 0, Button::a},
    PadKey{SDL_SCANCODE_X, 0, Button::b},          PadKey{SDL_SCANCODE_C, 0, Button::x},
    PadKey{SDL_SCANCODE_V, 0, Button::y},          PadKey{SDL_SCANCODE_TAB, 0, Button::select},
    PadKey{SDL_SCANCODE_RETURN, 0, Button::start}, PadKey{SDL_SCANCODE_A, 1, Button::left},
    PadKey{SDL_SCANCODE_D, 1, Button::right},      PadKey{SDL_SCANCODE_W, 1, Button::up},
    PadKey{SDL_SCANCODE_S, 1, Button::down},       PadKey{SDL_SCANCODE_F, 1, Button::a},
    PadKey{SDL_SCANCODE_G, 1, Button::b},
};

constexpr std::array gamepad_buttons{
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down},
    std::pair{SDL_CONTROLLER_BUTTON_A, Button::a},
    std::pair{SDL_CONTROLLER_BUTTON_B, Button::b},
    std::pair{SDL_CONTROLLER_BUTTON_X, Button::x},
    std::pair{SDL_CONTROLLER_BUTTON_Y, Button::y},
    std::pair{SDL_CONTROLLER_BUTTON_START, Button::start},
    std::pair{SDL_CONTROLLER_BUTTON_BACK, Button::select},
};

Buttons stick(SDL_GameController* gamepad, SDL_GameControllerAxis axis, Button negative, Button positive) {
    constexpr int dead_zone = SDL_JOYSTICK_AXIS_MAX * 2 / 5;
    const int position = SDL_GameControllerGetAxis(gamepad, axis);
    if (std::abs(position) < dead_zone) return 0;
    return bit(position < 0 ? negative : positive);
}

Buttons held_on(SDL_GameController* gamepad) {
    Buttons held = stick(gamepad, SDL_CONTROLLER_AXIS_LEFTX, Button::left, Button::right);
    held |= stick(gamepad, SDL_CONTROLLER_AXIS_LEFTY, Button::up, Button::down);
    for (const auto& [physical, button] : gamepad_buttons) {
        if (SDL_GameControllerGetButton(gamepad, physical) != 0) held |= bit(button);
    }
    return held;
}

}  // namespace

bool Controls::is_pad_key(SDL_Scancode place) { return std::ranges::count(pad_keys, place, &PadKey::place) > 0; }

std::string Controls::key_label(int player, Button button) {
    const auto is_it = [&](const PadKey& key) { return key.player == player && key.button == button; };
    const SDL_Scancode place = std::ranges::find_if(pad_keys, is_it)->place;
    const SDL_Keycode typed = SDL_GetKeyFromScancode(place);
    return typed > ' ' && typed <= '~' ? SDL_GetKeyName(typed) : SDL_GetScancodeName(place);
}

void Controls::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) handle_key(event.key);
    if (event.type == SDL_CONTROLLERDEVICEADDED) plug_in(event.cdevice.which);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) unplug(event.cdevice.which);
    if (event.type == SDL_CONTROLLERBUTTONDOWN) note_gamepad_taps();
}

std::array<Buttons, player_count> Controls::read() {
    note_gamepad_taps();
    auto input = std::exchange(tapped_, {});
    for (const PadKey& key : pad_keys) {
        if (std::ranges::count(keys_down_, key.place) > 0) input[key.player] |= bit(key.button);
    }
    return input;
}

void Controls::handle_key(const SDL_KeyboardEvent& event) {
    std::erase(keys_down_, event.keysym.scancode);
    // Alt+Tab is not a press of select.
    if (event.state != SDL_PRESSED || (event.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0) return;
    keys_down_.push_back(event.keysym.scancode);
    for (const PadKey& key : pad_keys) {
        if (key.place == event.keysym.scancode) tapped_[key.player] |= bit(key.button);
    }
}

void Controls::plug_in(int device) {
    Gamepad gamepad(SDL_GameControllerOpen(device), SDL_GameControllerClose);
    if (!gamepad || std::ranges::count(gamepads_, gamepad) > 0) return;
    const auto vacant = std::ranges::find_if(gamepads_, [](const Gamepad& slot) { return !slot; });
    if (vacant != gamepads_.end()) {
        *vacant = std::move(gamepad);
    } else {
        gamepads_.push_back(std::move(gamepad));
    }
}

void Controls::unplug(SDL_JoystickID id) {
    for (Gamepad& gamepad : gamepads_) {
        if (gamepad.get() == SDL_GameControllerFromInstanceID(id)) gamepad.reset();
    }
}

void Controls::note_gamepad_taps() {
    for (std::size_t slot = 0; slot < gamepads_.size(); ++slot) {
        if (gamepads_[slot]) tapped_[slot % player_count] |= held_on(gamepads_[slot].get());
    }
}

}  // namespace hblank
