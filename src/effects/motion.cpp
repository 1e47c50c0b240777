#include "effects/motion.hpp"

#include <utility>

#include "base/arithmetic.hpp"

namespace hblank {
namespace {

/// The tile of a picture that moves, which is a map of one cell. Null for any other map.
const Tile* sole_tile(const TileMap& map) {
    if (map.columns() > 1 || map.rows() > 1 || map.cell(0, 0).empty()) return nullptr;
    return &map.tileset().tile(map.tileset().shown(map.cell(0, 0).tile, 0));
}

bool is_flat(const PlaneRegisters& plane) {
    const Matrix& matrix = plane.matrix;
    return plane.scale_x == 1 && plane.scale_y == 1 && plane.angle == 0 && matrix.xx == 1 && matrix.xy == 0 &&
           matrix.yx == 0 && matrix.yy == 1 && plane.columns == nullptr && plane.displacement == nullptr;
}

}  // namespace

double common_measure(double a, double b) {
    while (b > 1e-6) a = std::exchange(b, std::abs(std::remainder(a, b)));
    return a;
}

double common_period(double a, double b) {
    if (a == 0 || b == 0 || !std::isfinite(a + b)) return a + b;
    return a / common_measure(a, b) * b;
}

bool has_clear_corner(const Source* source) {
    if (source == nullptr) return false;
    const Bitmap* bitmap = nullptr;
    Rect area{0, 0, source->size().width, source->size().height};
    if (source->device() == Device::bitmap) {
        bitmap = static_cast<const Bitmap*>(source);
    } else {
        const Tile* tile = sole_tile(static_cast<const TileMap&>(*source));
        if (tile == nullptr) return false;
        if (tile->bitmap == nullptr || Size{tile->area.width, tile->area.height} != source->size()) return true;
        bitmap = tile->bitmap;
        area = tile->area;
    }
    for (const int x : {area.x, area.right() - 1}) {
        if (bitmap->color(x, area.y).a == 0 || bitmap->color(x, area.bottom() - 1).a == 0) return true;
    }
    return false;
}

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
