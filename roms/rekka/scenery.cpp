#include "scenery.hpp"

#include <algorithm>

namespace rekka {
namespace {

/// The structures are nearer than the ground, so they pass faster.
constexpr double parallax = 1.5;

hblank::Color dimmed(double light, hblank::Color shade = hblank::black) {
    return hblank::mix(shade, hblank::white, light);
}

}  // namespace

Scenery::Scenery(hblank::Rom& rom, const Tuning& tuning)
    : ground(rom.add_plane(load_picture(rom, "lava"), "ground")),
      structure(rom.add_plane(load_picture(rom, "foundry"), "structure")),
      tuning_(tuning) {
    auto& magma = rom.add_handler("magma strips", [this](int line) { tear_magma(line); }, field_lines);
    auto& shaft = rom.add_handler("shaft perspective", [this](int line) { plunge_shaft(line); }, field_lines);
    auto& maw = rom.add_handler("maw pulse", [this](int line) { squeeze_maw(line); }, field_lines);
    auto& flames = rom.add_handler("flames", [this](int line) { fan_flames(line); }, field_lines);
    glow_handler_ = &rom.add_handler("glow bands", [this](int line) { band_glow(line); }, field_lines);
    looks_ = {{
        {&load_picture(rom, "lava"), &load_picture(rom, "foundry"), &magma},
        {&load_picture(rom, "shaft"), &load_picture(rom, "gantries"), &shaft},
        {&load_picture(rom, "flesh"), &load_picture(rom, "ribs"), &maw},
        {&load_picture(rom, "void"), nullptr, &flames},
        {&load_picture(rom, "inferno"), nullptr, &flames},
    }};
}

// Each strip moves against its neighbours on x, and a little after them on y. It leans the way it is pulled,
// and casts a shadow on the one below.
void Scenery::tear_magma(int line) {
    const int strip = line / tuning_.strip_height;
    const int row = line % tuning_.strip_height;
    const double lean = static_cast<double>(row) / tuning_.strip_height;
    const double swing = zigzag(time_ / 72.0 + strip * 0.56);
    const double heave = sine(time_ / 96.0 + strip * 0.13);
    ground.scroll_x = tear_ * (12 * swing + 12 * heave + 5 * lean * swing);
    ground.scroll_y = travel_ + tear_ * 12 * heave;
    structure.scroll_x = tear_ * (7 * swing + 6 * heave + 3 * lean * swing);
    structure.scroll_y = travel_ * parallax + tear_ * 5 * heave;
    if (row < 4) ground.tint = structure.tint = dimmed(light_ * (0.4 + 0.2 * row));
}

// Higher lines are further away: narrower, darker, and more rows apart.
void Scenery::plunge_shaft(int line) {
    const double distance = 1 / (0.68 + line * 0.0036);
    const double bend = sine(time_ / 200.0 + distance * 0.6);
    const int strip = line / tuning_.strip_height / 2;
    const double jolt = std::clamp(3 * zigzag(time_ / 100.0 + strip * 0.5), -1.0, 1.0);
    ground.scale_x = 1 / distance;
    ground.scroll_x = tear_ * (30 * bend * distance + 4 * jolt);
    ground.scroll_y = travel_ - 250 * distance - line;
    structure.scroll_x = tear_ * (8 * bend - 5 * jolt);
    structure.scroll_y = travel_ * parallax;
    if (line % 8 == 0) ground.tint = dimmed(light_ * (0.35 + line * 0.006), hblank::rgb(0x000070));
}

// A lit swelling runs down the screen, and the ribs close in behind it.
void Scenery::squeeze_maw(int line) {
    const double pulse = sine(time_ / 75.0 - line / 150.0);
    ground.scroll_x = tear_ * (13 * sine(time_ / 110.0 + line / 96.0) + 2 * zigzag(line / 14.0));
    ground.scroll_y = travel_ + tear_ * 13 * pulse;
    structure.scale_x = 0.95 + std::min(tear_, 3.0) * 0.1 * pulse;
    structure.scroll_x = tear_ * 7 * sine(time_ / 130.0 + line / 260.0);
    if (line % 6 == 0) ground.tint = dimmed(light_ * (0.68 + 0.27 * cosine(time_ / 75.0 - line / 150.0 + 0.5)));
    structure.scroll_y = travel_ * parallax;
}

// A slow sway and a quick flicker, which is stronger on odd lines. The title's fire dies down behind its text.
void Scenery::fan_flames(int line) {
    const double sway = sine(time_ / 100.0 + line / 110.0);
    const double flicker = sine(time_ / 36.0 + line / 30.0);
    ground.scroll_x = tear_ * (10 * sway + (line % 2 == 0 ? 1 : 2.5) * flicker);
    ground.scroll_y = travel_ + tear_ * 8 * sway;
    if (scene_ == Scene::title && line % 4 == 0)
        ground.tint = dimmed(light_ * std::clamp(1.7 - std::abs(line - 72) / 56.0, 0.3, 1.0));
}

// Each band is one step further round the palette cycle, so light rolls along the screen.
void Scenery::band_glow(int line) {
    constexpr int band = 24;
    if (line % band == 0) cycle_glow(ground.bitmap().palette(), static_cast<int>(glow_) + line / band);
}

void Scenery::show(Scene scene) {
    scene_ = scene;
    time_ = 0;
    travel_ = glow_ = 0;
    const Look& look = looks_[static_cast<int>(scene)];
    ground.source = look.ground;
    structure.visible = look.structure != nullptr;
    if (structure.visible) structure.source = look.structure;
    structure.palette_override = &look.ground->palette();
    ground.pivot_x = structure.pivot_x = field_middle;
}

void Scenery::step(double warp) {
    ++time_;
    const double direction = scene_ == Scene::title ? 0.4 : -1;
    travel_ += direction * tuning_.scroll_speed * (1 + 2 * warp);
    glow_ += tuning_.glow_speed / second;
    tear_ = tuning_.tear * (1 + 0.35 * sine(time_ / 420.0) + 7 * warp * warp);
    light_ = 1 - warp * warp;

    ground.scroll_y = travel_;
    structure.scroll_y = travel_ * parallax;
    ground.tint = structure.tint = dimmed(light_);
    cycle_glow(ground.bitmap().palette(), static_cast<int>(glow_));

    for (const Look& look : looks_) look.handler->enabled = false;
    looks_[static_cast<int>(scene_)].handler->enabled = glow_handler_->enabled = tuning_.raster;
}

}  // namespace rekka
