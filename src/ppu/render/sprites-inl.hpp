// Draws one line of the sprites.
#if defined(HBLANK_SPRITES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_SPRITES_INL
#undef HBLANK_SPRITES_INL
#else
#define HBLANK_SPRITES_INL
#endif

#include <array>
#include <bit>

#include "ppu/render/compositor-inl.hpp"
#include "ppu/render/surface_readers-inl.hpp"
#include "ppu/render/walk-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

/// A row of a sprite that is neither scaled nor turned.
template <class Pixel>
HWY_INLINE const Pixel* sprite_row(const Pixel* origin, const SpritePlan& sprite, int line, Pixel* room) {
    const Pixel* first = origin + (line - sprite.area.y) * sprite.surface.pitch;
    if (sprite.surface.step == 1) return first;
    constexpr int group = 16 / sizeof(Pixel);
    alignas(16) static constexpr auto backwards = [] {
        std::array<std::uint8_t, 16> order{};
        for (std::size_t i = 0; i < 16; ++i) order[i] = static_cast<std::uint8_t>(i ^ (16 - sizeof(Pixel)));
        return order;
    }();
    for (int i = 0; i < sprite.area.width; i += group) {
        const auto pixels = hn::LoadU(sixteen_tag, reinterpret_cast<const std::uint8_t*>(first - i - (group - 1)));
        hn::Store(hn::TableLookupBytes(pixels, hn::Load(sixteen_tag, backwards.data())), sixteen_tag,
                  reinterpret_cast<std::uint8_t*>(room + i));
    }
    return room;
}

inline HWY_NOINLINE void draw_sprite(const SpritePlan& sprite, const Workspace& work, Compositor& out) {
    const int line = work.line;
    if (sprite.mask.contains(line)) return;
    const Span span{sprite.area.x, sprite.area.right()};
    const Surface& surface = sprite.surface;
    std::uint8_t* const indices = work.scratch.indices.data();
    Color* const colors = work.scratch.colors.data();

    if (!sprite.transformed) {
        if (sprite.tables == nullptr) {
            out.add(sprite_row(surface.colors, sprite, line, colors), span, sprite.style);
        } else {
            out.add(sprite_row(surface.indices, sprite, line, indices), span, fresh(*sprite.tables), sprite.style);
        }
        return;
    }
    const Walk walk{sprite.projection.ray({sprite.anchor, line}).from(span.begin - sprite.anchor),
                    span.count(),
                    {surface.size.width, Edge::clear},
                    {surface.size.height, Edge::clear}};
    if (sprite.tables == nullptr) {
        gather(SurfaceReader<Color>{surface.colors, surface.step, surface.pitch, transparent}, colors, walk,
               work.scratch);
    } else if (const PaletteTables& tables = fresh(*sprite.tables); tables.key < 0) {
        gather(PalettedReader{surface.indices, surface.step, surface.pitch, tables}, colors, walk, work.scratch);
    } else {
        gather(index_reader(surface, tables), indices, walk, work.scratch);
        out.add(indices, span, tables, sprite.style);
        return;
    }
    out.add(colors, span, sprite.style);
}

/// Draws the listed sprites from `first` up to, but not including, `end`.
inline HWY_NOINLINE HWY_FLATTEN void draw_sprites(int first, int end, const Workspace& work, Compositor& out) {
    const int line = work.line;
    std::uint8_t* const merged = out.merged();
    const SpritePlan* const* const ranked = work.sprite_line.plans;
    static constexpr PaletteTables none;
    const PaletteTables* merging = &none;
    std::uint8_t key = 0;
    for (int base = first & ~63; base < end; base += 64) {
        std::uint64_t bits = work.sprite_line.bits[base / 64];
        if (base < first) bits &= ~std::uint64_t{0} << (first - base);
        if (end - base < 64) bits &= (std::uint64_t{1} << (end - base)) - 1;
        for (; bits != 0; bits &= bits - 1) {
            const SpritePlan& sprite = *ranked[base + std::countr_zero(bits)];
            if (HWY_LIKELY(sprite.direct == merging)) {
                const std::uint8_t* row = sprite.surface.indices + (line - sprite.area.y) * sprite.surface.pitch;
                merge_indices(merged + sprite.area.x, row, sprite.area.width, key);
                continue;
            }
            draw_sprite(sprite, work, out);
            merging = out.merging() != nullptr ? out.merging() : &none;
            key = static_cast<std::uint8_t>(merging->key);
        }
    }
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
