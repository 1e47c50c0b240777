#pragma once

#include <SDL.h>

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "hblank/input.hpp"

namespace hblank {

/// The keyboard and the gamepads, as the players' buttons. Gamepads go to the players in the order plugged in.
class Controls {
public:
    /// Keys go by their place, so the pad has the same shape on every layout.
    static bool is_pad_key(SDL_Scancode place);
    /// What is printed on the button's first key, in ASCII.
    static std::string key_label(int player, Button button);

    void handle(const SDL_Event& event);

    /// What is held now, and what was tapped since the last call, so that no press is too short to count.
    std::array<Buttons, player_count> read();

private:
    using Gamepad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    void handle_key(const SDL_KeyboardEvent& event);
    void plug_in(int device);
    void unplug(SDL_JoystickID id);
    void note_gamepad_taps();

    std::vector<SDL_Scancode> keys_down_;
    std::array<Buttons, player_count> tapped_{};
    std::vector<Gamepad> gamepads_;  ///< An unplugged one leaves a null, so that the others keep their players.
};

}  // namespace hblank
