// Draws one line of the sprites.
#if defined(HBLANK_SPRITES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_SPRITES_INL
#undef HBLANK_SPRITES_INL
#else
#define HBLANK_SPRITES_INL
#endif

#include <array>

#include "ppu/render/compositor-inl.hpp"
#include "ppu/render/stretch-inl.hpp"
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
        hn::Store(pick_in_block(pixels, hn::Load(sixteen_tag, backwards.data())), sixteen_tag,
                  reinterpret_cast<std::uint8_t*>(room + i));
    }
    return room;
}

/// Reads `count` pixels of a scaled or turned sprite, along a ray that stays on its surface for them all.
template <class Pixel>
HWY_INLINE const Pixel* slanted_row(const Pixel* origin, const Surface& surface, const Ray& ray, int count, Pixel* room,
                                    std::int32_t* offsets) {
    if (is_stretch(ray) && surface.step == 1) {
        stretch(room, origin + ray.row() * surface.pitch + ray.column(),
                static_cast<std::uint32_t>(ray.u & (Fixed::one - 1)), static_cast<std::uint32_t>(ray.du), count);
    } else {
        ShortRay(ray, surface.size, surface.step, surface.pitch).list(offsets, count);
        read_offsets(room, origin, offsets, count);
    }
    return room;
}

inline HWY_NOINLINE void draw_sprite(const SpritePlan& sprite, const Workspace& work, Compositor& out) {
    const SpritePlan::Crossing crossing = sprite.crossing(work.line);
    const Span span = crossing.span;
    if (span.empty()) return;
    const auto row = [&](const auto* origin, auto* room) HWY_ATTR {
        if (!sprite.transformed) return sprite_row(origin, sprite, work.line, room);
        return slanted_row(origin, sprite.surface, crossing.ray, span.count(), room, work.scratch.us.data());
    };
    if (sprite.tables == nullptr) {
        out.add(row(sprite.surface.colors, work.scratch.colors.data()), span, sprite.style);
    } else {
        out.add(row(sprite.surface.indices, out.room()), span, fresh(*sprite.tables), sprite.style);
    }
}

/// Merges a line of a compact sprite whose first pixel is the key, as in most. That pixel stands in for all that is
/// outside, which is quicker than finding where the line crosses it.
HWY_INLINE void merge_compact(std::uint8_t* merged, const SpritePlan& sprite, int line, std::int32_t* offsets) {
    const Surface& surface = sprite.surface;
    const std::uint8_t* const origin = surface.indices;
    const int count = sprite.area.width;
    const Slant& slant = sprite.slant;
    if (HWY_UNLIKELY(slant.ready_line != line)) slant.get_ready(line);
    ShortRay ray({slant.ready_u, slant.ready_v, slant.lead.du, slant.lead.dv}, surface.size, surface.step,
                 surface.pitch);
    slant.get_ready(line + 1);
    for (int i = 0; i < ((count + 7) & -8); i += pixel_lanes) hn::Store(ray.next<true>(), ints_tag, offsets + i);
    const hn::Full64<std::uint8_t> eight_tag;
    const auto key = hn::Set(eight_tag, *origin);
    std::uint8_t* to = merged + sprite.area.x;
    for (const std::int32_t* const end = offsets + count; offsets < end; offsets += 8, to += 8) {
        const auto front = indices_at(eight_tag, origin, offsets);
        hn::StoreU(hn::IfThenElse(hn::Eq(front, key), hn::LoadU(eight_tag, to), front), eight_tag, to);
    }
}

/// Draws the listed sprites from `first` up to, but not including, `end`.
inline HWY_NOINLINE HWY_FLATTEN void draw_sprites(int first, int end, const Workspace& work, Compositor& out) {
    const int line = work.line;
    static constexpr PaletteTables none;
    const PaletteTables* merging = &none;
    std::uint8_t* merged = nullptr;
    auto key = hn::Zero(sixteen_tag);
    work.sprite_line.for_each(first, end, [&](const SpritePlan& sprite) HWY_ATTR {
        if (HWY_LIKELY(sprite.direct == merging)) {
            const std::uint8_t* row = sprite.surface.indices + (line - sprite.area.y) * sprite.surface.pitch;
            merge_indices(merged + sprite.area.x, row, sprite.area.width, key);
        } else if (sprite.compact && sprite.tables == merging && *sprite.surface.indices == merging->key) {
            merge_compact(merged, sprite, line, work.scratch.us.data());
        } else {
            draw_sprite(sprite, work, out);
            merging = out.merging() != nullptr ? out.merging() : &none;
            merged = out.merged();
            key = key_of(*merging);
        }
    });
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
