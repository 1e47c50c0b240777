#include "enemies.hpp"

#include <algorithm>

namespace rekka {
namespace {

/// What an enemy knows as it takes its turn.
struct Turn {
    Bullets& bullets;
    Vec aim;
    int fury;
    bool may_fire;
};

/// Dives, and veers towards the ship.
void fly_dart(Enemy& self, const Turn& turn) {
    self.velocity = {self.velocity.x + (self.age < 40 ? turn.aim.x * 0.07 : 0), 2.5};
    if (turn.may_fire && self.age == 22) turn.bullets.fan(Shape::needle, self.at, turn.aim * 2.2, turn.fury, 0.04);
}

/// Snakes down the screen.
void fly_saw(Enemy& self, const Turn& turn) {
    self.velocity = {self.side * 2.8 * sine(self.age / 110.0), 1.6};
    if (turn.may_fire && self.age == 36) turn.bullets.ring(Shape::violet, self.at, turn.aim * 1.3, 2 + 3 * turn.fury);
}

/// Swoops across in an arc.
void fly_hornet(Enemy& self, const Turn& turn) {
    self.velocity = {self.side * std::min(self.age * 0.045, 2.4), 3.8 - self.age * 0.052};
    if (turn.may_fire && (self.age == 34 || self.age == 64)) {
        turn.bullets.fan(Shape::pink, self.at, turn.aim * 1.7, 2 + turn.fury, 0.045);
    }
}

/// Brakes to a halt so far down, and leaves after so long.
double hover(const Enemy& self, double line, int frames) {
    return self.age < frames ? std::min((line - self.at.y) * 0.06, 2.5) : (frames - self.age) * 0.04;
}

void fly_crab(Enemy& self, const Turn& turn) {
    self.velocity = {self.side * 0.2, hover(self, 66, 200)};
    if (turn.may_fire && self.age % 50 == 25) {
        turn.bullets.ring(Shape::pink, self.at, turn.aim * 1.15, 9 + 5 * turn.fury);
    }
}

/// Drifts down, spinning out spirals.
void fly_skull(Enemy& self, const Turn& turn) {
    self.velocity = {self.side * 0.6 * sine(self.age / 140.0), self.age < 26 ? 2.6 : 0.5};
    if (turn.may_fire && self.age % 40 >= 16 && self.age % 6 == 0) {
        turn.bullets.ring(Shape::violet, self.at, down.turned(self.side * self.age / 600.0) * 1.2, 2 + turn.fury);
    }
}

void fly_carrier(Enemy& self, const Turn& /*turn*/) { self.velocity = {self.side * 0.7 * sine(self.age / 120.0), 1}; }

void fly_gunship(Enemy& self, const Turn& turn) {
    self.velocity = {self.side * 0.5 * cosine(self.age / 240.0), hover(self, 52, 330)};
    if (!turn.may_fire) return;
    if (self.age % 30 == 0) {
        turn.bullets.ring(Shape::pink, self.at, down.turned(self.age / 700.0) * 1.1, 18 + 4 * turn.fury);
    }
    if (self.age % 90 == 45) turn.bullets.fan(Shape::heavy, self.at, turn.aim * 1.6, turn.fury > 0 ? 5 : 3, 0.05);
    if (self.age % 90 >= 66 && self.age % 6 == 0) {
        for (const double gun : {-23, 23}) turn.bullets.fan(Shape::needle, self.at + Vec{gun, 18}, turn.aim * 2.4);
    }
}

struct Breed {
    void (*act)(Enemy&, const Turn&);
    int health;
    int points;
};

const Breed& breed(Kind kind) {
    static constexpr std::array<Breed, 7> breeds{{
        {fly_dart, 2, 100},
        {fly_saw, 4, 150},
        {fly_hornet, 5, 200},
        {fly_crab, 26, 800},
        {fly_skull, 30, 1000},
        {fly_carrier, 4, 300},
        {fly_gunship, 220, 5000},
    }};
    return breeds[static_cast<int>(kind)];
}

/// Each kind has two frames, then a bright one.
int first_tile(Kind kind) { return kind == Kind::gunship ? 0 : 3 * static_cast<int>(kind); }

constexpr int flinch_frames = 20;

}  // namespace

void Enemy::hurt(int damage) {
    health -= damage;
    if (flinch == 0) flinch = flinch_frames;
}

int Enemy::points() const { return breed(kind).points; }

Enemies::Enemies(hblank::Rom& rom) : Enemies(rom, load_sheet(rom, "enemies", {32, 32})) {}

Enemies::Enemies(hblank::Rom& rom, hblank::Tileset& small)
    : Swarm(rom, small, 40), small_(small), gunship_(load_sheet(rom, "gunship", {80, 56})) {}

void Enemies::enter(Kind kind, double x, bool armed) {
    Enemy& enemy = launch({x, kind == Kind::gunship ? -28.0 : -16.0}, {}, first_tile(kind));
    enemy.kind = kind;
    enemy.health = breed(kind).health;
    enemy.side = x < field_middle ? 1 : -1;
    enemy.armed = armed;
    enemy.sprite->tileset = kind == Kind::gunship ? &gunship_ : &small_;
    enemy.sprite->center_pivot();
}

void Enemies::attack(Bullets& bullets, Vec target, int fury) {
    step([&](Enemy& enemy) {
        // A shot from close by, or from off the screen, could not be dodged.
        const bool fair = in_field(enemy.at, 0) && enemy.at.y < 140 && (target - enemy.at).length() > 56;
        breed(enemy.kind).act(enemy, {bullets, aim(enemy.at, target), fury, enemy.armed && fair});
        enemy.flinch = std::max(enemy.flinch - 1, 0);
        enemy.sprite->tile = first_tile(enemy.kind) + (enemy.flinch > flinch_frames - 3 ? 2 : enemy.age / 4 % 2);
        return in_field(enemy.at, 30);
    });
}

}  // namespace rekka
