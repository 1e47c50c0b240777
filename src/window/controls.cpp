#include "window/controls.hpp"

#include <algorithm>
#include <utility>

namespace hblank {

namespace {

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

std::string Controls::key_label(int key) {
    const auto place = static_cast<SDL_Scancode>(key);
    const SDL_Keycode typed = SDL_GetKeyFromScancode(place);
    return typed > ' ' && typed <= '~' ? SDL_GetKeyName(typed) : SDL_GetScancodeName(place);
}

void Controls::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) handle_key(event.key);
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) handle_click(event.button);
    if (event.type == SDL_MOUSEMOTION) mouse_ = {{event.motion.x, event.motion.y}, mouse_.buttons, true};
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) mouse_.on_screen = false;
    if (event.type == SDL_CONTROLLERDEVICEADDED) plug_in(event.cdevice.which);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) unplug(event.cdevice.which);
    if (event.type == SDL_CONTROLLERBUTTONDOWN) note_gamepad_taps();
}

void Controls::hold_touch_pad(Buttons buttons) {
    touch_pad_ = buttons;
    tapped_[0] |= buttons;
}

std::array<Buttons, player_count> Controls::read(std::span<const KeyBinding> bindings) {
    note_gamepad_taps();
    auto input = std::exchange(tapped_, {});
    input[0] |= touch_pad_;
    for (const auto& [key, button, player] : bindings) {
        if (keys_down_[key] || keys_tapped_[key]) input[player] |= bit(button);
    }
    keys_tapped_.reset();
    return input;
}

PointerState Controls::read_mouse() {
    PointerState mouse = mouse_;
    mouse.buttons |= std::exchange(clicked_, 0);
    return mouse;
}

void Controls::handle_key(const SDL_KeyboardEvent& event) {
    // Alt+Tab is not a press of select.
    const bool is_down = event.state == SDL_PRESSED && (event.keysym.mod & (KMOD_ALT | KMOD_GUI)) == 0;
    keys_down_[event.keysym.scancode] = is_down;
    if (is_down) keys_tapped_.set(event.keysym.scancode);
}

void Controls::handle_click(const SDL_MouseButtonEvent& event) {
    constexpr std::array<Buttons, 4> by_number{0, bit(PointerButton::left), bit(PointerButton::middle),
                                               bit(PointerButton::right)};
    const Buttons button = event.button < by_number.size() ? by_number[event.button] : Buttons{0};
    mouse_.position = {event.x, event.y};
    mouse_.buttons &= static_cast<Buttons>(~button);
    if (event.type != SDL_MOUSEBUTTONDOWN) return;
    mouse_.buttons |= button;
    mouse_.on_screen = true;
    clicked_ |= button;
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
