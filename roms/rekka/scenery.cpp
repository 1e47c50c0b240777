#include "scenery.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace rekka {
namespace {

/// The structures are nearer than the ground, so they pass faster.
constexpr double parallax = 1.5;

hblank::Color dimmed(double light, hblank::Color shade = hblank::black) {
    return hblank::mix(shade, hblank::white, light);
}

}  // namespace

const Scenery::Look& Scenery::look_of(Place place) {
    static constexpr std::array<Look, 5> looks{{
        {"lava", "foundry", "magma strips", &Scenery::tear_magma},
        {"shaft", "gantries", "shaft perspective", &Scenery::plunge_shaft},
        {"flesh", "ribs", "maw pulse", &Scenery::squeeze_maw},
        {"void", nullptr, "flames", &Scenery::fan_flames},
        {"inferno", nullptr, "flames", &Scenery::fan_flames},
    }};
    return looks.at(static_cast<int>(place));
}

Scenery::Scenery(hblank::Rom& rom, const Tuning& tuning, Place place)
    : ground(rom.add_plane(load_picture(rom, look_of(place).ground), "ground")),
      structure(rom.add_plane(*ground.source, "structure")),
      tuning_(tuning),
      place_(place),
      bend_handler_(rom.add_handler(look_of(place).handler, std::bind_front(look_of(place).bend, this), field_lines)),
      glow_handler_(rom.add_handler("glow bands", [this](int line) { band_glow(line); }, field_lines)) {
    structure.visible = look_of(place).structure != nullptr;
    if (structure.visible) structure.source = &load_picture(rom, look_of(place).structure);
    structure.palette_override = &ground.palette();
    ground.pivot_x = structure.pivot_x = field_middle;
}

// Each strip moves against its neighbours on x, and a little after them on y, and bows the way it is pulled.
// The strips are counted on a rippling scale that slides, so their seams drift, part and close.
void Scenery::tear_magma(int line) {
    const double place = 2 + (line + 9 * sine(line / 97.0 + time_ / 310.0) + time_ * 0.3) / tuning_.strip_height;
    const int strip = static_cast<int>(place);
    const double bow = sine((place - strip) / 2);
    const double swing = zigzag(time_ / 72.0 + strip * 0.56);
    const double heave = sine(time_ / 96.0 + place * 0.13);
    ground.scroll_x = tear_ * (9 * swing + 12 * heave + 7 * bow * swing);
    ground.scroll_y = travel_ + tear_ * 12 * heave;
    structure.scroll_x = tear_ * (5 * swing + 6 * heave + 3 * bow * swing);
    structure.scroll_y = travel_ * parallax + tear_ * 5 * heave;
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
    if (line % 8 == 0) ground.tint = dimmed(0.45 + line * 0.005, hblank::rgb(0x000070));
}

// A lit swelling runs down the screen, and the ribs close in behind it.
void Scenery::squeeze_maw(int line) {
    const double pulse = sine(time_ / 75.0 - line / 150.0);
    ground.scroll_x = tear_ * (13 * sine(time_ / 110.0 + line / 96.0) + 2 * zigzag(line / 14.0));
    ground.scroll_y = travel_ + tear_ * 13 * pulse;
    structure.scale_x = 0.95 + std::min(tear_, 3.0) * 0.1 * pulse;
    structure.scroll_x = tear_ * 7 * sine(time_ / 130.0 + line / 260.0);
    if (line % 6 == 0) ground.tint = dimmed(0.68 + 0.27 * cosine(time_ / 75.0 - line / 150.0 + 0.5));
    structure.scroll_y = travel_ * parallax;
}

// A slow sway and a quick flicker, which is stronger on odd lines. The title's fire dies down behind its text.
void Scenery::fan_flames(int line) {
    const double sway = sine(time_ / 100.0 + line / 110.0);
    const double flicker = sine(time_ / 36.0 + line / 30.0);
    ground.scroll_x = tear_ * (10 * sway + (line % 2 == 0 ? 1 : 2.5) * flicker);
    ground.scroll_y = travel_ + tear_ * 8 * sway;
    if (place_ == Place::title && line % 4 == 0)
        ground.tint = dimmed(std::clamp(1.7 - std::abs(line - 72) / 56.0, 0.3, 1.0));
}

// Each band is one step further round the palette cycle, so light rolls along the screen.
void Scenery::band_glow(int line) {
    constexpr int band = 24;
    if (line % band == 0) cycle_glow(ground.bitmap().palette(), static_cast<int>(glow_) + line / band);
}

void Scenery::step(double warp) {
    ++time_;
    const double direction = place_ == Place::title ? 0.4 : -1;
    travel_ += direction * tuning_.scroll_speed * (1 + 2 * warp);
    glow_ += tuning_.glow_speed / second;
    tear_ = tuning_.tear * (1 + 0.35 * sine(time_ / 420.0) + 7 * warp * warp);

    ground.scroll_y = travel_;
    structure.scroll_y = travel_ * parallax;
    cycle_glow(ground.bitmap().palette(), static_cast<int>(glow_));

    bend_handler_.enabled = glow_handler_.enabled = tuning_.raster;
}

}  // namespace rekka
