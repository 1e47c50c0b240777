#include <algorithm>

#include "effects/motion.hpp"
#include "hblank/table.hpp"

namespace hblank {

Color Gradient::at(int line) const {
    if (stops.empty()) return transparent;
    if (hold > 1) line -= line % hold;
    const auto next = std::ranges::find_if(stops, [line](const ColorStop& stop) { return stop.line > line; });
    if (next == stops.begin()) return next->color;
    const ColorStop& last = *(next - 1);
    if (next == stops.end()) return last.color;
    const double from = last.line;
    return mix(last.color, next->color, (line - from) / (next->line - from));
}

void TintGradient::apply(const EffectLine& at, PlaneRegisters& registers) const {
    const double last_line = at.screen.height - 1;
    const double down = in_bands((at.line - from * last_line) / std::max((to - from) * last_line, 1e-9), bands);
    add_tint(registers, mix(white, mix(top, bottom, down), at.strength));
}

Parameters TintGradient::parameters() {
    return {
        {"top", &top, 0, 0, "The tint at the top"},
        {"bottom", &bottom, 0, 0, "The tint at the bottom"},
        {"from", &from, 0, 1, "Where it begins to change, as a part of the screen's height"},
        {"to", &to, 0, 1, "Where it has changed"},
        {"bands", &bands, 0, 32, "How many; 0 gives each line its own tint"},
    };
}

}  // namespace hblank
