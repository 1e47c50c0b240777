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

bool is_flat(const PlaneRegisters& plane) {
    const Matrix& matrix = plane.matrix;
    return plane.scale_x == 1 && plane.scale_y == 1 && plane.angle == 0 && matrix.xx == 1 && matrix.xy == 0 &&
           matrix.yx == 0 && matrix.yy == 1 && plane.columns == nullptr && plane.displacement == nullptr;
}

}  // namespace

void cover_edges(const EffectLine& at, PlaneRegisters& registers) {
    const auto cover = [&](Edge& edge, int scroll, int spare) {
        if (scroll < 0 || scroll > spare) return;
        if (edge == Edge::wrap || (edge == Edge::clear && !has_clear_corner(registers.source))) edge = Edge::clamp;
    };
    // Turned, scaled or bent, a plane may show far more of itself than the screen's size.
    if (!is_flat(registers) && (registers.edge_x == Edge::wrap || registers.edge_y == Edge::wrap)) return;
    cover(registers.edge_x, registers.scroll_x.round(), at.picture.width - at.screen.width);
    cover(registers.edge_y, registers.scroll_y.round(), at.picture.height - at.screen.height);
}

void add_tint(PlaneRegisters& registers, Color color) { registers.tint = multiply(registers.tint, color); }

}  // namespace hblank
