#pragma once

#include "bullets.hpp"

namespace rekka {

/// The first six are the rows of enemies.png.
enum class Kind : std::uint8_t { dart, saw, hornet, crab, skull, carrier, gunship };

struct Enemy : Mover {
    Kind kind = Kind::dart;
    int health = 0;
    int side = 1;    ///< 1 if it came in on the left, -1 if on the right.
    int flinch = 0;  ///< Counts down after a hit.
    bool armed = true;

    void hurt(int damage);
    int points() const;
};

/// How each kind of enemy moves and shoots.
class Enemies : public Swarm<Enemy> {
public:
    explicit Enemies(hblank::Rom& rom);

    /// Just above the field.
    void enter(Kind kind, double x, bool armed);
    /// `fury` is 0 in the first stage, and thickens their fire as it grows.
    void attack(Bullets& bullets, Vec target, int fury);

private:
    Enemies(hblank::Rom& rom, hblank::Tileset& small);

    hblank::Tileset& small_;
    hblank::Tileset& gunship_;
};

}  // namespace rekka
