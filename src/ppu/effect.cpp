#include "hblank/effect.hpp"

#include <algorithm>
#include <cmath>

namespace hblank {

Parameters Effect::all_parameters() {
    Parameters all = own_parameters();
    all.push_back({"lines", &lines, 0, default_screen.height - 1, "The lines that it acts on"});
    all.push_back({"strength", &strength, 0, 1, "From 0 to 1, to fade it in"});
    all.push_back({"start", &start, 0, 600, "The frame at which its time is 0"});
    return all;
}

Effect::Latch Effect::latch_at_rate(double rate) const {
    if (!latched_) return {0, rate, rate, 0};
    Latch now = *latched_;
    now.phase_offset += (now.rate - rate) * (static_cast<double>(now.frame) - start);
    now.rate = rate;
    return now;
}

void Effect::latch(int frame) {
    // A debugger may show earlier frames: they must not disturb the phase.
    if (latched_ && frame <= latched_->frame) return;
    Latch now = latch_at_rate(own_rate());
    now.frame = frame;
    // A rate that is not a number would stay in the offset for good.
    latched_ = std::isfinite(now.phase_offset) ? now : Latch{frame, now.rate, now.rate, 0};
}

void Effect::run(int frame, int line, Size screen, Size picture, PlaneRegisters& registers) const {
    if (!lines.contains(line) || !(strength > 0)) return;
    const Latch now = latch_at_rate(own_rate());
    const double time = static_cast<double>(frame) - start;
    own_apply(
        {line, time, time * now.rate + now.phase_offset, now.first_rate, std::min(strength, 1.0), screen, picture},
        registers);
}

}  // namespace hblank
