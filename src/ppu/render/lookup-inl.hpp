// From palette indices to colours.
#if defined(HBLANK_LOOKUP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_LOOKUP_INL
#undef HBLANK_LOOKUP_INL
#else
#define HBLANK_LOOKUP_INL
#endif

#include <array>
#include <cstring>

#include "ppu/render/palette_tables.hpp"
#include "ppu/render/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

inline HWY_NOINLINE void refresh(PaletteTables& tables) {
    std::size_t not_opaque = 0;
    tables.key = -1;
    for (int first = 0; first < Palette::size; first += byte_lanes) {
        Bytes red;
        Bytes green;
        Bytes blue;
        Bytes alpha;
        hn::LoadInterleaved4(bytes_tag, reinterpret_cast<const std::uint8_t*>(tables.colors + first), red, green, blue,
                             alpha);
        store(red, &tables.channels[0][first]);
        store(green, &tables.channels[1][first]);
        store(blue, &tables.channels[2][first]);
        store(alpha, &tables.channels[3][first]);
        not_opaque += hn::CountTrue(bytes_tag, hn::Ne(alpha, splat(std::uint8_t{255})));
        const auto clear = static_cast<int>(hn::FindFirstTrue(bytes_tag, hn::Eq(alpha, hn::Zero(bytes_tag))));
        if (clear >= 0) tables.key = first + clear;
    }
    tables.keyed = not_opaque == (tables.key >= 0 ? 1 : 0);
    tables.stale = false;
}

HWY_INLINE const PaletteTables& fresh(PaletteTables& tables) {
    if (HWY_UNLIKELY(tables.stale)) refresh(tables);
    return tables;
}

#if HWY_TARGET == HWY_AVX3_DL

/// Lanes of `low` and then `high`, picked by the low seven bits of each index. Highway 1.0 has no such step.
HWY_INLINE Bytes pick_bytes(Bytes low, Bytes high, Bytes indices) {
    return Bytes{_mm512_permutex2var_epi8(low.raw, indices.raw, high.raw)};
}

/// The order that the interleaving in look_up undoes, since that works within blocks of 16 bytes.
alignas(64) inline constexpr auto lookup_order = [] {
    std::array<std::uint8_t, 64> order{};
    for (int i = 0; i < 64; ++i) order[i] = static_cast<std::uint8_t>(i % 4 + i / 4 % 4 * 16 + i / 16 * 4);
    return order;
}();

/// Looks up one vector of indices, and calls `put(i, colors)` for each quarter of it.
/// If they are known to be `opaque`, alpha is spared.
template <bool opaque, class Put>
HWY_INLINE void look_up(const std::uint8_t* from, const PaletteTables& tables, Put put) {
    const Bytes given = load(from);
    const Bytes indices = pick_bytes(given, given, load(lookup_order.data()));
    const hn::Mask<decltype(bytes_tag)> upper{_mm512_movepi8_mask(indices.raw)};
    const auto channel = [&](int number) HWY_ATTR {
        const std::uint8_t* table = tables.channels[number].data();
        return hn::IfThenElse(upper, pick_bytes(load(table + 128), load(table + 192), indices),
                              pick_bytes(load(table), load(table + 64), indices));
    };
    const Bytes red = channel(0);
    const Bytes green = channel(1);
    const Bytes blue = channel(2);
    const Bytes alpha = opaque ? splat(std::uint8_t{255}) : channel(3);
    const auto put_half = [&](int i, Halves red_green, Halves blue_alpha) HWY_ATTR {
        put(i, hn::ZipLower(pixels_tag, red_green, blue_alpha));
        put(i + pixel_lanes, hn::ZipUpper(pixels_tag, red_green, blue_alpha));
    };
    put_half(0, hn::ZipLower(halves_tag, red, green), hn::ZipLower(halves_tag, blue, alpha));
    put_half(2 * pixel_lanes, hn::ZipUpper(halves_tag, red, green), hn::ZipUpper(halves_tag, blue, alpha));
}

template <bool opaque>
HWY_INLINE void look_up_into(const std::uint8_t* from, const PaletteTables& tables, Color* to) {
    look_up<opaque>(from, tables, [to](int i, Pixels colors) HWY_ATTR { store(colors, to + i); });
}

#else

/// Without byte permutes, a plain loop is faster than a gather, unless the colours are wanted in vectors.
template <bool opaque>
HWY_INLINE void look_up_into(const std::uint8_t* from, const PaletteTables& tables, Color* to) {
    const Color* colors = tables.colors;
    HWY_UNROLL(64)
    for (int i = 0; i < byte_lanes; ++i) std::memcpy(to + i, colors + from[i], sizeof(Color));
}

template <bool opaque, class Put>
HWY_INLINE void look_up(const std::uint8_t* from, const PaletteTables& tables, Put put) {
    HWY_UNROLL(4)
    for (int i = 0; i < byte_lanes; i += pixel_lanes) {
        const Ints indices = hn::PromoteTo(ints_tag, hn::LoadU(hn::Rebind<std::uint8_t, decltype(ints_tag)>(), from + i));
        put(i, hn::GatherIndex(pixels_tag, reinterpret_cast<const std::uint32_t*>(tables.colors), indices));
    }
}

#endif

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
