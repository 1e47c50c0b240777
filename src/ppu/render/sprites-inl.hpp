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

/// The pixels of a scaled or turned sprite on the line that it last crossed.
template <class Pixel>
HWY_INLINE const Pixel* slanted_row(const Pixel* origin, const SpritePlan& sprite, Pixel* room, std::int32_t* offsets) {
    const Surface& surface = sprite.surface;
    const Ray& ray = sprite.slant.ray;
    const int count = sprite.slant.span.count();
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
    const Span span = sprite.transformed ? sprite.slant.span : Span{sprite.area.x, sprite.area.right()};
    if (span.empty() || sprite.mask.contains(work.line)) return;
    const auto row = [&](const auto* origin, auto* room) HWY_ATTR {
        return sprite.transformed ? slanted_row(origin, sprite, room, work.scratch.us.data())
                                  : sprite_row(origin, sprite, work.line, room);
    };
    if (sprite.tables == nullptr) {
        out.add(row(sprite.surface.colors, work.scratch.colors.data()), span, sprite.style);
    } else {
        out.add(row(sprite.surface.indices, out.room()), span, fresh(*sprite.tables), sprite.style);
    }
}

/// Draws the listed sprites from `first` up to, but not including, `end`.
inline HWY_NOINLINE HWY_FLATTEN void draw_sprites(int first, int end, const Workspace& work, Compositor& out) {
    const int line = work.line;
    // Done apart, these long sums overlap, and no branch waits for one.
    if (work.sprites.any_transformed()) {
        work.sprite_line.for_each(first, end, [line](const SpritePlan& sprite) {
            if (sprite.transformed) sprite.cross(line);
        });
    }
    static constexpr PaletteTables none;
    const PaletteTables* merging = &none;
    std::uint8_t* merged = nullptr;
    auto key = hn::Zero(sixteen_tag);
    work.sprite_line.for_each(first, end, [&](const SpritePlan& sprite) HWY_ATTR {
        if (HWY_LIKELY(sprite.direct == merging)) {
            const std::uint8_t* row = sprite.surface.indices + (line - sprite.area.y) * sprite.surface.pitch;
            merge_indices(merged + sprite.area.x, row, sprite.area.width, key);
            return;
        }
        if (sprite.transformed && sprite.tables == merging && sprite.style.plain()) {
            const Span span = sprite.slant.span;
            if (span.empty()) return;
            return merge_indices(merged + span.begin,
                                 slanted_row(sprite.surface.indices, sprite, out.room(), work.scratch.us.data()),
                                 span.count(), key);
        }
        draw_sprite(sprite, work, out);
        merging = out.merging() != nullptr ? out.merging() : &none;
        merged = out.merged();
        key = key_of(*merging);
    });
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
