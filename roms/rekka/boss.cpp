#include "boss.hpp"

#include <algorithm>

#include <hblank/collision.hpp>

namespace rekka {
namespace {

constexpr int full_health = 3000;
constexpr int entry_frames = 3 * second;
constexpr int death_frames = 4 * second;

// Places in boss.png.
constexpr double middle = 112;
constexpr int jaw_row = 112;     ///< Between the upper and lower teeth.
constexpr int solid_rows = 126;  ///< Below these hang the tendrils, which neither hit nor can be hit.
constexpr Vec eye{22, 62};
constexpr Vec shoulder{68, 72};
constexpr Vec cannon{70, 124};

}  // namespace

Boss::Boss(hblank::Rom& rom, const Tuning& tuning)
    : tuning_(tuning),
      plane_(rom.add_plane(load_picture(rom, "boss"))),
      handler_(rom.add_handler("boss", [this](int line) { bend(line); }, field_lines)) {
    plane_.set_edge(hblank::Edge::clear);
    remove();
}

void Boss::bend(int line) {
    const double row = line - corner_.y;
    const double looseness = 3 + std::max(row - 96, 0.0) * 0.17;
    const double sway = looseness * sine(age_ / 80.0 - row / 120);
    const int strip = line / 6;
    const double tear = torn_ * (strip % 2 == 0 ? 1 : -1) * (0.75 + 0.25 * sine(strip * 0.13 + age_ / 40.0));
    plane_.scroll_x = -corner_.x + (sway + tear) * tuning_.tear;

    // The jaw drops because one row is shown again and again.
    const double dropped = std::clamp(row - jaw_row, 0.0, gape_);
    plane_.scroll_y = -corner_.y - dropped + 2 * tuning_.tear * sine(age_ / 70.0 + row / 200);
}

bool Boss::touches(const hblank::Sprite& sprite) {
    if (!fighting() || sprite.y - corner_.y > solid_rows + gape_) return false;
    if (handler_.enabled) bend(sprite.y.get().round());
    const bool touching = hblank::touches(sprite, plane_);
    plane_.scroll_x = -corner_.x;
    plane_.scroll_y = -corner_.y;
    return touching;
}

void Boss::appear() {
    plane_.visible = true;
    health_ = full_health;
    corner_ = {field_middle - middle, -176};
    plane_.scroll_y = -corner_.y;
}

void Boss::remove() { plane_.visible = handler_.enabled = false; }

bool Boss::fighting() const { return present() && age_ >= entry_frames && health_ > 0; }
bool Boss::destroyed() const { return present() && health_ == 0 && phase_age_ >= death_frames; }
double Boss::health() const { return static_cast<double>(health_) / full_health; }
Vec Boss::at() const { return corner_ + Vec{middle, jaw_row + gape_ / 2}; }
int Boss::phase() const { return (full_health - health_) * 3 / full_health; }

void Boss::hurt(int damage) {
    if (!fighting()) return;
    const int before = phase();
    health_ = std::max(health_ - damage, 0);
    if (phase() != before) phase_age_ = 0;
}

void Boss::step(Bullets& bullets, Blasts& blasts, Vec target) {
    if (!present()) return;
    ++age_;
    ++phase_age_;
    const double arriving = std::max(1 - static_cast<double>(age_) / entry_frames, 0.0);
    const bool reeling = phase() > 0 && phase_age_ < second;
    corner_ = {field_middle - middle + 24 * sine(age_ / 380.0),
               -6 + 4 * sine(age_ / 170.0) - 170 * arriving * arriving};
    gape_ = 7 + 7 * sine(age_ / 120.0);
    torn_ = 120 * arriving * arriving + (reeling ? 16 * sine(phase_age_ / 120.0) : 0);

    if (health_ == 0) torn_ = phase_age_ * phase_age_ * phase_age_ / 28000.0 + 4;
    if (health_ == 0 || reeling) {
        bullets.cancel(blasts);
        explode(blasts);
    } else if (fighting()) {
        if (phase() == 0) breathe(bullets, target);
        if (phase() == 1) spin(bullets, target);
        if (phase() == 2) rage(bullets);
    }

    handler_.enabled = tuning_.raster;
    plane_.scroll_x = -corner_.x;
    plane_.scroll_y = -corner_.y;
    cycle_glow(plane_.palette(), static_cast<int>(age_ * tuning_.glow_speed / second));
}

void Boss::explode(Blasts& blasts) {
    const Vec spot = random_.around(corner_ + Vec{middle, 76}, 90, 54);
    if (phase_age_ % 11 == 1) blasts.large(spot);
    if (phase_age_ % 4 == 0) blasts.small(spot);
}

Vec Boss::place(Vec part, double side) const { return corner_ + Vec{middle + side * part.x, part.y}; }

// Walls from the mouth, while the shoulders sweep the sides and the cannons snipe.
void Boss::breathe(Bullets& bullets, Vec target) const {
    const int time = phase_age_;
    if (time % 44 == 0) bullets.fan(Shape::pink, at(), down * 0.9, 13 + time / 44 % 2, 0.046);
    for (const double side : {-1, 1}) {
        const Vec muzzle = place(cannon, side) + down * gape_;
        const Vec sweep = down.turned(side * (0.06 * sine(time / 200.0) - 0.17));
        if (time % 120 < 20 && time % 5 == 0) bullets.fan(Shape::needle, muzzle, aim(muzzle, target) * 1.9);
        if (time % 45 < 20 && time % 5 == 0) bullets.fan(Shape::gold, place(shoulder, side), sweep * 1.1, 7, 0.085);
    }
}

// Two wheels of broken spokes, which turn against each other.
void Boss::spin(Bullets& bullets, Vec target) const {
    const int time = phase_age_;
    if (time % 90 == 0) bullets.fan(Shape::heavy, at(), aim(at(), target) * 1.1, 5, 0.085);
    if (time % 40 >= 25 || time % 5 != 0) return;
    for (const double side : {-1, 1}) {
        bullets.ring(Shape::gold_needle, place(shoulder, side), down.turned(side * time / 700.0) * 1.25, 9);
    }
}

// Rings within rings, from each eye in turn.
void Boss::rage(Bullets& bullets) const {
    const int time = phase_age_;
    if (time % 34 != 0) return;
    const double side = time % 68 == 0 ? -1 : 1;
    for (const double speed : {0.95, 1.03, 1.11}) {
        const Vec spoke = down.turned(time / 900.0 + side * speed * 0.06) * speed;
        bullets.ring(side < 0 ? Shape::pink : Shape::gold, place(eye, side), spoke, 30);
    }
}

}  // namespace rekka
