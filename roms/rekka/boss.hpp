#pragma once

#include "bullets.hpp"
#include "tuning.hpp"

namespace rekka {

/// The Cinder King: one still picture on a plane. A handler makes it sway, open its jaw and fly apart.
class Boss {
public:
    Boss(hblank::Rom& rom, const Tuning& tuning);

    void appear();
    void remove();
    void step(Bullets& bullets, Blasts& blasts, Vec target);
    void hurt(int damage);

    /// Whether the sprite touches its body, as that is bent on the sprite's line.
    bool touches(const hblank::Sprite& sprite);

    bool present() const { return plane_.visible; }
    bool fighting() const;
    /// Whether it has died and finished exploding.
    bool destroyed() const;
    /// From 1 down to 0.
    double health() const;
    /// Of its mouth.
    Vec at() const;
    hblank::Plane& plane() const { return plane_; }

private:
    void bend(int line);
    void breathe(Bullets& bullets, Vec target) const;
    void spin(Bullets& bullets, Vec target) const;
    void rage(Bullets& bullets) const;
    void explode(Blasts& blasts);
    /// 0 to 2 as it weakens, then 3.
    int phase() const;
    /// Where a part of the picture is on the screen. `side` is -1 for the left one and 1 for the right.
    Vec place(Vec part, double side) const;

    const Tuning& tuning_;
    hblank::Plane& plane_;
    hblank::Handler& handler_;
    Random random_;
    Vec corner_;       ///< The top left of the picture, on the screen.
    double gape_ = 0;  ///< Lines by which the jaw hangs open.
    double torn_ = 0;  ///< Pixels by which its strips fly apart.
    int health_ = 0;
    int age_ = 0;
    int phase_age_ = 0;
};

}  // namespace rekka
