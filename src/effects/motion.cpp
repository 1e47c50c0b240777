#include "effects/motion.hpp"

#include "base/arithmetic.hpp"

namespace hblank {
namespace {

bool has_clear_corner(const Source* source) {
    if (source == nullptr || source->device() != Device::bitmap) return false;
    const auto& bitmap = static_cast<const Bitmap&>(*source);
    for (const int x : {0, bitmap.size().width - 1}) {
        if (bitmap.color(x, 0).a == 0 || bitmap.color(x, bitmap.size().height - 1).a == 0) return true;
    }
    return false;
}

void cover(Edge& edge, int scroll, int picture, int screen) {
    if (edge == Edge::clear && scroll >= 0 && scroll <= picture - screen) edge = Edge::clamp;
}

}  // namespace

void cover_edges(const EffectLine& at, PlaneRegisters& registers) {
    if (has_clear_corner(registers.source)) return;
    cover(registers.edge_x, registers.scroll_x.round(), at.picture.width, at.screen.width);
    cover(registers.edge_y, registers.scroll_y.round(), at.picture.height, at.screen.height);
}

void add_tint(PlaneRegisters& registers, Color color) { registers.tint = multiply(registers.tint, color); }

}  // namespace hblank
