#pragma once

#include <hblank/rom.hpp>

#include "field.hpp"
#include "player.hpp"
#include "tuning.hpp"

namespace rekka {

/// What outlasts the scenes: Title, each Stage with its Pause, and GameOver. docs/rekka.md has the rules.
class Game : public hblank::Rom {
public:
    Game();

    void on_vblank() override;

    /// No score, and full lives and bombs.
    void reset_player(bool is_demo);
    /// Goes to the first stage.
    void start(bool is_demo);

    /// Whether a key was pressed that starts a game,
    bool confirmed() const;
    /// or any key that plays one.
    bool stirred() const;

    Tuning tuning;
    Player player;
    Random random;
    int best = saved("best", 0);
    int best_before = best;  ///< When this game began.

private:
    int games_ = 0;
};

}  // namespace rekka
