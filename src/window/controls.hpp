#pragma once

#include <SDL.h>

#include <array>
#include <bitset>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hblank/ports.hpp"

namespace hblank {

/// The keyboard and the gamepads, as the players' buttons, and the mouse, which a finger also moves.
/// Gamepads go to the players in the order plugged in.
class Controls {
public:
    /// What is printed on a KeyBinding's key, in ASCII.
    static std::string key_label(int key);

    void handle(const SDL_Event& event);
    /// The first player's buttons on a page's own pad.
    void hold_touch_pad(Buttons buttons);

    /// What is held now, and what was tapped since the last call, so that no press is too short to count.
    std::array<Buttons, player_count> read(std::span<const KeyBinding> bindings);
    /// The same, in the window's own units.
    PointerState read_mouse();

private:
    using Gamepad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    void handle_key(const SDL_KeyboardEvent& event);
    void handle_click(const SDL_MouseButtonEvent& event);
    void plug_in(int device);
    void unplug(SDL_JoystickID id);
    void note_gamepad_taps();

    std::bitset<SDL_NUM_SCANCODES> keys_down_;
    std::bitset<SDL_NUM_SCANCODES> keys_tapped_;
    PointerState mouse_;
    Buttons clicked_ = 0;
    Buttons touch_pad_ = 0;
    std::array<Buttons, player_count> tapped_{};
    std::vector<Gamepad> gamepads_;  ///< An unplugged one leaves a null, so that the others keep their players.
};

}  // namespace hblank
