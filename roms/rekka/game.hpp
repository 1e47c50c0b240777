#pragma once

#include "autopilot.hpp"
#include "lettering.hpp"
#include "status_bar.hpp"

namespace rekka {

enum class Phase : std::uint8_t { title, stage, warp, boss, victory, game_over };

/// The order of play: title, three stages, the boss, and round again. docs/rekka.md has the rules.
class Game : public hblank::Rom {
public:
    Game();

    void on_vblank() override;

    Phase phase() const { return phase_; }
    /// From 0; 3 is the boss.
    int stage() const { return stage_; }
    bool plays_itself() const { return demo_; }
    const Battle& battle() const { return battle_; }

private:
    void read_keys();
    void take_over();
    Controls controls();

    void enter(Phase phase);
    void show_title();
    void start_game(bool demo);
    void start_stage(int stage);
    void advance();
    void advance_boss();

    double warp() const;
    void show_status();

    Tuning tuning_;
    Scenery scenery_{*this, tuning_};
    Battle battle_{*this, tuning_, scenery_};
    Lettering lettering_{*this, tuning_};
    StatusBar status_bar_{*this, scenery_.ground};
    Autopilot autopilot_;
    Random random_;

    Phase phase_ = Phase::title;
    int age_ = 0;  ///< Of the phase.
    int stage_ = 0;
    int round_ = 0;  ///< How often the boss has been beaten in this game.
    int games_ = 0;
    int best_score_ = 0;
    int handover_frame_ = 0;  ///< The key that ends the demo wastes no bomb.
    bool demo_ = true;
};

}  // namespace rekka
