#include "ppu/blend_table.hpp"

#include <array>
#include <mutex>

#include "base/arithmetic.hpp"
#include "hblank/error.hpp"

namespace hblank {
namespace {

const std::uint8_t* custom_blend_table(const Vram& vram) {
    const Bitmap* bitmap = vram.blend_table;
    if (bitmap == nullptr) return nullptr;
    if (&bitmap->vram() != &vram) throw Error("blend_table is a bitmap of another PPU");
    if (!bitmap->indexed() || bitmap->size() != Size{256, 256}) {
        throw Error("blend_table must be an indexed bitmap of 256x256, such as add_blend_table() makes");
    }
    return bitmap->indices().pixels;
}

}  // namespace

Color blend_on(const Vram& vram, Color back, Color front, Blend mode) {
    const std::uint8_t* table = mode == Blend::custom ? custom_blend_table(vram) : nullptr;
    if (table == nullptr) return blend(back, front, mode);
    const auto channel = [&](std::uint8_t Color::* part) { return table[256 * (front.*part) + back.*part]; };
    return blend_combined(back, front, {channel(&Color::r), channel(&Color::g), channel(&Color::b)});
}

const std::uint8_t* blend_table(const Vram& vram, Blend mode) {
    if (mode == Blend::custom) return custom_blend_table(vram);
    if (mode > Blend::exclusion) return nullptr;

    struct Table {
        std::once_flag filled;
        std::array<std::uint8_t, 256 * 256 + 3> entries{};
    };
    static std::array<Table, static_cast<int>(Blend::exclusion) + 1> tables;
    Table& table = tables[static_cast<int>(mode)];
    std::call_once(table.filled, [&] {
        for (int i = 0; i < 256 * 256; ++i) table.entries[i] = blend(rgb(i % 256, 0, 0), rgb(i / 256, 0, 0), mode).r;
    });
    return table.entries.data();
}

}  // namespace hblank
