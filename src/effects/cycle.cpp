#include <algorithm>

#include "base/arithmetic.hpp"
#include "effects/motion.hpp"

namespace hblank {
namespace {

/// The entries that move. A slider may take `first` past `last`, and then there are none.
Span range_of(const ColorCycle& cycle) {
    return {std::max(cycle.first, 0), std::min(cycle.last, Palette::size - 1) + 1};
}

/// How many steps bring the colours back. 0 if they cannot move.
int steps_round(const ColorCycle& cycle) {
    const Span range = range_of(cycle);
    if (range.empty() || range.count() < 2) return 0;
    return cycle.pingpong ? 2 * (range.count() - 1) : range.count();
}

}  // namespace

void ColorCycle::recolor(const EffectLine& at, Palette::Colors& colors) const {
    const int round = steps_round(*this);
    // A speed such as 0.7 is not exact, and must not fall just short of a step.
    const double place = wrapped(at.phase / frames_per_second - step * at.line + 1e-9, round);
    if (std::isnan(place) || place < 0 || place > round) return;

    const auto steps_at = [&](int whole) { return pingpong ? std::min(whole % round, round - whole % round) : whole; };
    const int steps = steps_at(static_cast<int>(place));
    const int next_steps = steps_at(static_cast<int>(place) + 1);
    const int onwards = smooth ? weight_of(place - std::floor(place)) : 0;
    const int weight = weight_of(at.strength);
    const int base = range_of(*this).begin;
    const int count = range_of(*this).count();
    const Palette::Colors before = colors;
    for (int i = 0; i < count; ++i) {
        Color color = before[base + wrap(i - steps, count)];
        if (onwards > 0) color = lerp(color, before[base + wrap(i - next_steps, count)], onwards);
        colors[base + i] = weight == 255 ? color : lerp(before[base + i], color, weight);
    }
}

Parameters ColorCycle::parameters() {
    return {
        {"first", &first, 0, Palette::size - 1, "The first entry of the palette to move"},
        {"last", &last, 0, Palette::size - 1, "The last"},
        {"speed", &speed, -60, 60, "Entries a second", Tempo::speed},
        {"step", &step, -1, 1, "Entries that each line is behind the one above"},
        {"smooth", &smooth, 0, 0, "Blend from one entry to the next"},
        {"pingpong", &pingpong, 0, 0, "Go to the end of the range and back"},
    };
}

Period ColorCycle::period() const {
    return {.frames = speed == 0 ? 0 : steps_round(*this) * frames_per_second / std::abs(speed)};
}

}  // namespace hblank
