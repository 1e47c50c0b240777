#include "ship.hpp"

#include <algorithm>

namespace rekka {
namespace {

enum ShotTile : std::uint8_t { twin, leaning_left, leaning_right, crescent };
constexpr int core_tile = 6;
constexpr int wingman_tile = 7;
constexpr int bubble_tile = 8;
constexpr int cockpit_row = 11;
constexpr int launch_frames = 24;
constexpr double wingman_gap = 22;

hblank::Sprite& add_hidden_sprite(hblank::Vram& vram, hblank::Tileset& sheet, const char* name, int tile = 0) {
    hblank::Sprite& sprite = vram.add_sprite(sheet, tile);
    sprite.name = name;
    sprite.visible = false;
    sprite.depth = sprite_depth;
    sprite.center_pivot();
    return sprite;
}

}  // namespace

Ship::Ship(hblank::Rom& rom, const int& power)
    : shots(rom, load_sheet(rom, "shots", {16, 24}), 48),
      ports_(rom),
      power_(power),
      hull_(add_hidden_sprite(rom, load_sheet(rom, "player", {32, 32}), "ship")),
      core_(add_hidden_sprite(rom, *hull_.tileset.get(), "ship's core", core_tile)),
      bubble_(add_hidden_sprite(rom, *hull_.tileset.get(), "shield")) {
    hull_.pivot_y = cockpit_row;
    for (auto& wingman : wingmen_) wingman = &add_hidden_sprite(rom, *hull_.tileset.get(), "wingman", wingman_tile);
}

void Ship::launch() {
    escort_ = at_ = {field_middle, field_height + 12};
    age_ = 0;
    shield = 3 * second;
    hull_.visible = core_.visible = true;
    show(0);
}

void Ship::remove() {
    hull_.visible = core_.visible = bubble_.visible = false;
    for (hblank::Sprite* wingman : wingmen_) wingman->visible = false;
}

Vec Ship::moved(const Controls& controls, double speed) const {
    const double stride = speed * (controls.fire ? 0.75 : 1) * (controls.x != 0 && controls.y != 0 ? 0.75 : 1);
    return {std::clamp(at_.x + controls.x * stride, 10.0, field_width - 10.0),
            std::clamp(at_.y + controls.y * stride, 16.0, field_height - 16.0)};
}

void Ship::step(const Controls& controls, double speed) {
    shots.step([](const Shot& shot) { return in_field(shot.at, 4); });
    if (!flying()) return;

    at_ = ++age_ < launch_frames ? at_ - down * 2 : moved(controls, speed);
    escort_ += (at_ - escort_) * 0.25;
    shield = std::max(shield - 1, 0);
    reload_ = std::max(reload_ - 1, 0);
    if (controls.fire && reload_ == 0) fire();
    show(controls.x);
}

void Ship::fire() {
    reload_ = 5;
    ports_.play_sound("rekka/shot.ogg", heard_at(at_));
    shots.launch(at_ + Vec{0, -20}, {0, -10}, twin).damage = 3;
    for (const int side : {-1, 1}) {
        const int leaning = side < 0 ? leaning_left : leaning_right;
        if (power_ >= 2) shots.launch(at_ + Vec{side * 10.0, -16}, {side * 1.5, -10}, leaning);
        if (power_ >= 3) shots.launch(escort_ + Vec{side * wingman_gap, -2}, {side * 0.4, -8}, crescent);
        if (power_ >= 4) shots.launch(at_ + Vec{side * 18.0, -10}, {side * 3.0, -9}, leaning);
    }
}

void Ship::show(int bank) {
    hull_.tile = (bank + 1) * 2 + age_ / 2 % 2;
    bubble_.visible = shield > second / 2 || shield % 8 >= 4;
    bubble_.tile = bubble_tile + age_ / 4 % 2;
    bubble_.move_to(at_.x, at_.y + 4);
    hull_.move_to(at_.x, at_.y);
    core_.move_to(at_.x, at_.y);
    wingmen_[0]->move_to(escort_.x - wingman_gap, escort_.y + 10);
    wingmen_[1]->move_to(escort_.x + wingman_gap, escort_.y + 10);
    for (hblank::Sprite* wingman : wingmen_) wingman->visible = power_ >= 3;
}

}  // namespace rekka
