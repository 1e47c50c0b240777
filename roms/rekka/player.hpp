#pragma once

namespace rekka {

/// What one game carries from stage to stage.
struct Player {
    bool is_demo = true;
    int score = 0;
    int lives = 0;  ///< With the one that is flying.
    int bombs = 0;
    int power = 1;
    int round = 0;  ///< How often the boss has been beaten.
};

}  // namespace rekka
