#include <algorithm>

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

}  // namespace hblank
