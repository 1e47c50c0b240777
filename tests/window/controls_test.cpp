#include "window/controls.hpp"

#include <doctest/doctest.h>

#include "console/keys.hpp"
#include "window/sdl_window.hpp"

using namespace hblank;

namespace {

void send_key(Controls& controls, SDL_Scancode code, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
    event.key.keysym.scancode = code;
    controls.handle(event);
}

std::array<Buttons, player_count> pump(Controls& controls) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) controls.handle(event);
    return controls.read(usual_keys());
}

}  // namespace

TEST_CASE("a key that is tapped between two frames counts for one") {
    Controls controls;
    send_key(controls, SDL_SCANCODE_Z, true);
    send_key(controls, SDL_SCANCODE_Z, false);
    CHECK(controls.read(usual_keys())[0] == bit(Button::a));
    CHECK(controls.read(usual_keys())[0] == 0);
}

TEST_CASE("a button stays held while either of its keys is") {
    Controls controls;
    for (const SDL_Scancode code : {SDL_SCANCODE_Z, SDL_SCANCODE_SPACE, SDL_SCANCODE_W}) send_key(controls, code, true);
    controls.read(usual_keys());
    send_key(controls, SDL_SCANCODE_Z, false);
    CHECK(controls.read(usual_keys()) == std::array{bit(Button::a), bit(Button::up)});
}

TEST_CASE("gamepads can be plugged in late, and keep their players when another is pulled out") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const SdlWindow window("test", {8, 8}, 1, {});
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    Controls controls;
    CHECK(pump(controls)[0] == 0);

    const auto plug_in = [&] {
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        pump(controls);
        return std::pair(device, SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)));
    };
    const auto [first_device, first] = plug_in();
    SDL_Joystick* second = plug_in().second;
    REQUIRE(second != nullptr);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_B, 1);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    CHECK(pump(controls) == std::array{bit(Button::b), bit(Button::left)});

    SDL_JoystickDetachVirtual(first_device);
    CHECK(pump(controls) == std::array{Buttons{0}, bit(Button::left)});
}
