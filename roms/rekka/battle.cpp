#include "battle.hpp"

#include <algorithm>

namespace rekka {
namespace {

constexpr int most_in_stock = 9;
constexpr int top_score = 99'999'999;
constexpr int points_for_a_life = 400'000;
constexpr int points_for_a_bullet = 10;
constexpr int bomb_damage = 6;  // In each frame that the shock wave is past it.

/// Counts a timer down. True in the frame that it reaches 0.
bool runs_out(int& frames) {
    if (frames == 0) return false;
    return --frames == 0;
}

}  // namespace

Battle::Battle(hblank::Rom& rom, const Tuning& tuning, Player& playing, Scenery& scenery)
    : boss(rom, tuning),
      shock_wave(rom, tuning, scenery, boss.plane()),
      enemies(rom),
      blasts(rom),
      items(rom),
      ship(rom, playing.power),
      bullets(rom),
      player(playing),
      ports_(rom),
      tuning_(tuning) {}

int Battle::multiplier() const { return std::min(1 + chain_ / 8, 8); }

void Battle::earn(int points) {
    const int before = player.score;
    player.score = std::min(player.score + points * multiplier(), top_score);
    if (player.lives > 0 && player.score / points_for_a_life > before / points_for_a_life)
        player.lives = std::min(player.lives + 1, most_in_stock);
}

void Battle::step(const Controls& controls, int fury) {
    if (runs_out(relaunch_) && player.lives > 0) ship.launch();
    if (runs_out(chain_frames_)) chain_ = 0;

    ship.step(controls, tuning_.ship_speed);
    bullets.fly();
    enemies.attack(bullets, ship.at(), fury);
    boss.step(bullets, blasts, ship.at());
    items.fall(ship.at());
    blasts.step();
    if (controls.bomb) detonate();
    spread_bomb();

    land_shots();
    bury_enemies();
    collect_items();
    if (!ship_is_hit()) return;
    chain_ = 0;
    if (!tuning_.auto_bomb || !detonate()) lose_ship();
}

bool Battle::detonate() {
    if (player.bombs == 0 || !ship.flying() || shock_wave.running()) return false;
    --player.bombs;
    ship.shield = std::max(ship.shield, 2 * second);
    shock_wave.start();
    ports_.play_sound("rekka/bomb.ogg");
    return true;
}

void Battle::spread_bomb() {
    shock_wave.step();
    if (!shock_wave.running()) return;
    const int front = shock_wave.front();
    sweep(front);
    boss.hurt(bomb_damage / 3);
    const Vec crest{field_middle + 120 * zigzag(front * 0.0955), static_cast<double>(front)};
    for (const double side : {-1, 1}) blasts.spark(crest, {side * 2, ShockWave::speed + 1});
}

void Battle::sweep(int line) {
    earn(points_for_a_bullet * bullets.cancel(blasts, line));
    enemies.each([&](Enemy& enemy) {
        if (enemy.at.y < line && in_field(enemy.at, 0)) enemy.hurt(bomb_damage);
    });
}

void Battle::land_shots() {
    ship.shots.keep([&](const Shot& shot) {
        // An enemy gets well on to the screen before it can be shot.
        Enemy* enemy = shot.at.y > 30 ? enemies.touching(*shot.sprite) : nullptr;
        // A shot is longer than it flies in two frames, so half are tried against the boss in each.
        const bool its_turn = (shot.age + shot.sprite->id()) % 2 == 0;
        if (enemy != nullptr && enemy->health > 0) {
            enemy->hurt(shot.damage);
        } else if (its_turn && boss.touches(*shot.sprite)) {
            boss.hurt(shot.damage);
            earn(10);
            chain_frames_ = std::max(chain_frames_, second);
        } else {
            return true;
        }
        blasts.spark(shot.at - down * 8, shot.velocity * -0.1);
        return false;
    });
}

void Battle::bury_enemies() {
    enemies.keep([&](const Enemy& enemy) {
        if (enemy.health > 0) return true;
        ++chain_;
        chain_frames_ = 2 * second;
        earn(enemy.points());
        const bool heavy = enemy.kind == Kind::crab || enemy.kind == Kind::skull || enemy.kind == Kind::gunship;
        heavy ? blasts.large(enemy.at) : blasts.small(enemy.at);
        if (enemy.kind == Kind::carrier) items.drop(enemy.at, player.power == Ship::full_power);
        if (enemy.kind == Kind::gunship) {
            for (const double wing : {-26, 26}) blasts.large(enemy.at + Vec{wing, -8});
            earn(points_for_a_bullet * bullets.cancel(blasts));
        }
        return false;
    });
}

void Battle::collect_items() {
    Item* item = items.touching(ship.hull());
    if (item == nullptr) return;
    ports_.play_sound("rekka/item.ogg");
    earn(500);
    if (item->bomb) {
        player.bombs = std::min(player.bombs + 1, most_in_stock);
    } else {
        player.power = std::min(player.power + 1, Ship::full_power);
    }
    items.remove(*item);
    for (int ray = 0; ray < 8; ++ray) blasts.spark(ship.at(), down.turned(ray / 8.0) * 2.5);
}

bool Battle::ship_is_hit() {
    const hblank::Sprite& core = ship.core();
    if (!ship.flying() || ship.shield > 0) return false;
    return bullets.touching(core) != nullptr || enemies.touching(core) != nullptr || boss.touches(core);
}

void Battle::lose_ship() {
    ports_.play_sound("rekka/lost.ogg");
    blasts.large(ship.at());
    bullets.cancel(blasts);
    ship.remove();
    relaunch_ = second;
    if (--player.lives == 0) return;
    player.bombs = std::max(player.bombs, tuning_.bombs);
    if (player.power > 1) {
        --player.power;
        items.drop({ship.at().x, 20}, false);
    }
}

}  // namespace rekka
