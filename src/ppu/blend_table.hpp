#pragma once

#include "hblank/vram.hpp"

namespace hblank {

/// Blend::custom: each channel is looked up at (back, front) in an indexed bitmap of 256x256.
class BlendTable {
public:
    static bool applies(const ScreenRegisters& screen, Blend mode) {
        return mode == Blend::custom && screen.blend_table != nullptr;
    }

    explicit BlendTable(const Bitmap& bitmap);

    Color blend(Color back, Color front) const;
    void blend_span(Color* backs, const Color* fronts, int count, Color shade) const;

private:
    Rows<const std::uint8_t> table_;
};

}  // namespace hblank
