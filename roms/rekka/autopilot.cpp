#include "autopilot.hpp"

#include <algorithm>

namespace rekka {
namespace {

constexpr std::size_t most_threats = 96;
constexpr double horizon = 13;  // Frames that it looks ahead.
constexpr double comfort = 7;   // Pixels of room that it would like.

/// An item, or else a place under the toughest enemy.
Vec choose_goal(const Battle& battle, int frame) {
    for (const hblank::Sprite* sprite : battle.items.sprites()) {
        const Vec at = battle.items.of(*sprite).at;
        if (at.y > 90) return at;
    }
    Vec goal{field_middle + 56 * sine(frame / 260.0), 172 + 14 * sine(frame / 170.0)};
    double best = 0;
    for (const hblank::Sprite* sprite : battle.enemies.sprites()) {
        const Enemy& enemy = battle.enemies.of(*sprite);
        if (enemy.at.y < 24 || enemy.at.y > 130) continue;
        const double worth = enemy.kind == Kind::carrier ? 900 : 400 - std::abs(enemy.at.x - battle.ship.at().x);
        if (worth <= best) continue;
        best = worth;
        goal.x = std::clamp(enemy.at.x + enemy.velocity.x * 10, 28.0, field_width - 28.0);
    }
    return goal;
}

}  // namespace

Autopilot::Autopilot() { threats_.reserve(most_threats); }

void Autopilot::look(const Battle& battle) {
    threats_.clear();
    const auto notice = [&](const Mover& actor, double radius) {
        const Vec offset = actor.at - battle.ship.at();
        const Vec soon = offset + actor.velocity * (horizon / 2);
        const double reach = 40 + radius;
        if (soon.dot(soon) < reach * reach && threats_.size() < most_threats) {
            threats_.push_back({offset, actor.velocity, radius});
        }
    };
    for (const hblank::Sprite* sprite : battle.enemies.sprites()) notice(battle.enemies.of(*sprite), 19);
    for (const hblank::Sprite* sprite : battle.bullets.sprites()) {
        notice(battle.bullets.of(*sprite), sprite->tile == static_cast<int>(Shape::heavy) ? 8 : 6.3);
    }
}

double Autopilot::danger(Vec velocity) const {
    double total = 0;
    for (const Threat& threat : threats_) {
        const Vec closing = threat.velocity - velocity;
        const double when = std::clamp(-threat.offset.dot(closing) / (closing.dot(closing) + 1e-6), 1.0, horizon);
        const double room = (threat.offset + closing * when).length() - threat.radius;
        if (room > comfort) continue;
        total += (room < 0 ? 2 - room * 0.2 : 0.05 * (comfort - room)) * 4 / (3 + when);
    }
    return total;
}

Controls Autopilot::fly(const Battle& battle, double ship_speed, int frame) {
    look(battle);
    const Vec at = battle.ship.at();
    const Vec goal = choose_goal(battle, frame);
    const bool fire = battle.enemies.count() > 0 || battle.boss.fighting();
    Controls best;
    double least_cost = 1e9;
    for (int move = 0; move < 9; ++move) {
        const Controls controls{.x = move % 3 - 1, .y = move / 3 - 1, .fire = fire};
        const Vec velocity = battle.ship.moved(controls, ship_speed) - at;
        const double risk = danger(velocity);
        const Vec miss = goal - (at + velocity * 6);
        const bool turning = controls.x != last_.x || controls.y != last_.y;
        const double cost = risk + (std::abs(miss.x) + 1.3 * std::abs(miss.y)) * 0.007 + (turning ? 0.03 : 0);
        if (cost >= least_cost) continue;
        least_cost = cost;
        best = controls;
    }
    // Now and then it spends a spare bomb for the spectacle.
    if (!battle.boss.present() && battle.player.bombs > 3 && battle.bullets.count() > 130 && frame >= next_show_) {
        best.bomb = true;
        next_show_ = frame + 50 * second;
    }
    return last_ = best;
}

}  // namespace rekka
