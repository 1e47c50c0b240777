#pragma once

#include <optional>

#include <hblank/scene.hpp>

#include "autopilot.hpp"
#include "game.hpp"
#include "lettering.hpp"
#include "status_bar.hpp"

namespace rekka {

/// One of the three stages, or the boss.
class Stage : public hblank::Scene {
public:
    static constexpr int boss_stage = 4;

    /// From 1.
    explicit Stage(int number);
    void on_vblank() override;

private:
    Controls read_keys();
    void take_over();
    void advance();
    void leave();
    /// 1 as it begins and ends, and 0 while it is played.
    double warp() const;
    void show_status();

    int number_;
    Game& game_ = rom<Game>();
    Player& player_ = game_.player;
    Scenery scenery_{*this, game_.tuning, static_cast<Place>(number_ - 1)};
    Battle battle_{*this, game_.tuning, player_, scenery_};
    Lettering lettering_{*this, game_.tuning};
    StatusBar status_bar_{*this, scenery_.ground};
    Autopilot autopilot_;
    std::optional<int> warp_at_;  ///< The frame at which it starts to fade away, once that is known.
};

}  // namespace rekka
