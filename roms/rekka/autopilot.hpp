#pragma once

#include "battle.hpp"

namespace rekka {

/// Plays with the player's own controls: it can be hit, and can lose.
class Autopilot {
public:
    Autopilot();

    Controls fly(const Battle& battle, double ship_speed, int frame);

private:
    struct Threat {
        Vec offset;  ///< From the ship.
        Vec velocity;
        double radius;
    };

    void look(const Battle& battle);
    /// 1 or more if it would be hit soon at this velocity, and less for each near miss.
    double danger(Vec velocity) const;

    std::vector<Threat> threats_;
    Controls last_;
    int next_show_ = 0;
};

}  // namespace rekka
