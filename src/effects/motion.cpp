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
    const auto cover = [&](Edge& edge, int scroll, int spare, bool even_if_wrapping) {
        if (scroll < 0 || scroll > spare) return;
        if (edge == Edge::wrap ? even_if_wrapping : !has_clear_corner(registers.source)) edge = Edge::clamp;
    };
    cover(registers.edge_x, registers.scroll_x.round(), at.picture.width - at.screen.width, false);
    // Art often tiles sideways, but its bottom seldom meets its top. Turned or scaled, it may show far more of itself.
    cover(registers.edge_y, registers.scroll_y.round(), at.picture.height - at.screen.height, is_flat(registers));
}

void add_tint(PlaneRegisters& registers, Color color) { registers.tint = multiply(registers.tint, color); }

}  // namespace hblank
