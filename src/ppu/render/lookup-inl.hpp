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

/// The order that the interleaving in Lookup undoes, since that works within blocks of 16 bytes.
alignas(64) inline constexpr auto lookup_order = [] {
    std::array<std::uint8_t, 64> order{};
    for (int i = 0; i < 64; ++i) order[i] = static_cast<std::uint8_t>(i % 4 + i / 4 % 4 * 16 + i / 16 * 4);
    return order;
}();

/// Looks up a vector of indices at a time. If they are known to be `opaque`, alpha is spared.
class Lookup {
public:
    HWY_INLINE explicit Lookup(const PaletteTables& tables) : order_(load(lookup_order.data())) {
        HWY_UNROLL(16)
        for (int n = 0; n < 16; ++n) quarters_[n] = load(&tables.channels[n / 4][n % 4 * 64]);
    }

    /// Calls `put(i, colors)` for each quarter of the vector.
    template <bool opaque, class Put>
    HWY_INLINE void each(const std::uint8_t* from, Put put) const {
        const Bytes indices{_mm512_maskz_permutexvar_epi8(~__mmask64{0}, order_.raw, load(from).raw)};
        const hn::Mask<decltype(bytes_tag)> upper{_mm512_movepi8_mask(indices.raw)};
        const auto channel = [&](const Bytes* table) HWY_ATTR {
            // Each permute leaves the other half's indices in place, for the next.
            const __m512i half = _mm512_mask2_permutex2var_epi8(table[2].raw, indices.raw, upper.raw, table[3].raw);
            return Bytes{_mm512_mask2_permutex2var_epi8(table[0].raw, half, hn::Not(upper).raw, table[1].raw)};
        };
        const Bytes red = channel(quarters_);
        const Bytes green = channel(quarters_ + 4);
        const Bytes blue = channel(quarters_ + 8);
        const Bytes alpha = opaque ? splat(std::uint8_t{255}) : channel(quarters_ + 12);
        const auto put_half = [&](int i, Halves red_green, Halves blue_alpha) HWY_ATTR {
            put(i, hn::ZipLower(pixels_tag, red_green, blue_alpha));
            put(i + pixel_lanes, hn::ZipUpper(pixels_tag, red_green, blue_alpha));
        };
        put_half(0, hn::ZipLower(halves_tag, red, green), hn::ZipLower(halves_tag, blue, alpha));
        put_half(2 * pixel_lanes, hn::ZipUpper(halves_tag, red, green), hn::ZipUpper(halves_tag, blue, alpha));
    }

    template <bool opaque>
    HWY_INLINE void into(const std::uint8_t* from, Color* to) const {
        each<opaque>(from, [to](int i, Pixels colors) HWY_ATTR { store(colors, to + i); });
    }

private:
    Bytes order_;
    Bytes quarters_[16];
};

#else

/// Without byte permutes, a plain loop is faster than a gather, unless the colours are wanted in vectors.
class Lookup {
public:
    explicit Lookup(const PaletteTables& tables) : colors_(reinterpret_cast<const std::uint32_t*>(tables.colors)) {}

    template <bool opaque, class Put>
    HWY_INLINE void each(const std::uint8_t* from, Put put) const {
        const hn::Rebind<std::uint8_t, decltype(ints_tag)> quarter_tag;
        HWY_UNROLL(4)
        for (int i = 0; i < byte_lanes; i += pixel_lanes) {
            put(i, hn::GatherIndex(pixels_tag, colors_, hn::PromoteTo(ints_tag, hn::LoadU(quarter_tag, from + i))));
        }
    }

    template <bool opaque>
    HWY_INLINE void into(const std::uint8_t* from, Color* to) const {
        HWY_UNROLL(64)
        for (int i = 0; i < byte_lanes; ++i) std::memcpy(static_cast<void*>(to + i), colors_ + from[i], sizeof(Color));
    }

private:
    const std::uint32_t* colors_;
};

#endif

/// It may go on past `count`, to the end of a vector.
inline HWY_NOINLINE HWY_FLATTEN void look_up(const std::uint8_t* from, int count, const PaletteTables& tables,
                                             Color* to) {
    const Lookup lookup(tables);
    for (int i = 0; i < count; i += byte_lanes) lookup.into<false>(from + i, to + i);
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
