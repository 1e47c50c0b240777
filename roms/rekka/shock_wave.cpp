#include "shock_wave.hpp"

#include <algorithm>

namespace rekka {
namespace {

constexpr int heat_band = 7;  // Lines for each palette.

}  // namespace

ShockWave::ShockWave(hblank::Rom& rom, const Tuning& tuning, Scenery& scenery, hblank::Plane& boss)
    : tuning_(tuning),
      targets_{{{&scenery.ground}, {&scenery.structure}, {&boss}}},
      handler_(rom.add_handler("shock wave", [this](int line) { ripple(line); })) {
    for (hblank::Palette*& palette : heat_) {
        palette = &rom.add_palette(boss.palette().colors());
        palette->name = "shock wave";
    }
}

void ShockWave::ripple(int line) {
    const int behind = front_ - line;
    const double swell = tuning_.tear * std::min(behind / 6.0, 1.0) * (wake - behind) / wake;
    const auto band = static_cast<std::size_t>(behind / heat_band);
    for (auto [plane, own_palette] : targets_) {
        if (!plane->visible) continue;
        // The scroll is another handler's, fresh on this line, so the ripple adds to it without piling up.
        plane->scroll_x += 20 * swell * sine(behind / 26.0);
        plane->scroll_y += 12 * swell * cosine(behind / 26.0);
        plane->palette_override = behind > 0 && band < heat_.size() ? heat_[band] : own_palette;
    }
}

void ShockWave::start() {
    front_ = 0;
    const hblank::Palette& cold = targets_[0].plane->palette();
    constexpr std::array glare{hblank::white, hblank::rgb(0x98F0FF), hblank::rgb(0x30A8FF), hblank::rgb(0x1C58D0)};
    for (std::size_t band = 0; band < heat_.size(); ++band) {
        const double amount = 0.85 - 0.17 * static_cast<double>(band);
        for (int entry = 1; entry < cold.count(); ++entry)
            heat_[band]->set(entry, mix(cold[entry], glare[band], amount));
    }
}

void ShockWave::step() {
    if (running()) front_ += speed;
    for (Target& target : targets_) target.own_palette = target.plane->palette_override;
    handler_.enabled = running() && tuning_.raster;
    handler_.lines = {std::max(front_ - wake, 0), std::min(front_, field_lines.last)};
}

}  // namespace rekka
