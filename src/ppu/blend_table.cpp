#include "ppu/blend_table.hpp"

#include "base/arithmetic.hpp"
#include "hblank/error.hpp"

namespace hblank {

BlendTable::BlendTable(const Bitmap& bitmap) {
    if (!bitmap.indexed() || bitmap.size() != Size{256, 256}) {
        throw Error("blend_table must be an indexed bitmap of 256x256, such as add_blend_table() makes");
    }
    table_ = bitmap.indices();
}

Color BlendTable::blend(Color back, Color front) const {
    const Color combined{table_.at(back.r, front.r), table_.at(back.g, front.g), table_.at(back.b, front.b), 255};
    return (back.a & front.a) == 255 ? combined : blend_combined(back, front, combined);
}

void BlendTable::blend_span(Color* backs, const Color* fronts, int count, Color shade) const {
    for (int i = 0; i < count; ++i) backs[i] = blend(backs[i], shade == white ? fronts[i] : multiply(fronts[i], shade));
}

}  // namespace hblank
