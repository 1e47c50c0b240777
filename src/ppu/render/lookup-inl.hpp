// From palette indices to colours.
#if defined(HBLANK_LOOKUP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_LOOKUP_INL
#undef HBLANK_LOOKUP_INL
#else
#define HBLANK_LOOKUP_INL
#endif

#include <algorithm>
#include <array>

#include "ppu/render/blend-inl.hpp"
#include "ppu/render/palette_tables.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

// Most art uses few entries. Shuffles look up `few_entries` or `many_entries` of them; past that it is quicker to load
// each colour. Past `most_uncached` it is quicker to copy a ColorCache. pick<count> gives 0 for an index past `count`.
// Highway 1.0 has no shuffle of more than 16 bytes.
#if HWY_TARGET == HWY_AVX3_DL
inline constexpr int few_entries = 64, many_entries = 256, most_uncached = 64;

template <int count>
HWY_INLINE Bytes pick(const std::uint8_t* table, Bytes indices) {
    if (count == 64)
        return Bytes{
            _mm512_maskz_permutexvar_epi8(hn::Lt(indices, splat(std::uint8_t{64})).raw, indices.raw, load(table).raw)};
    // Each permute leaves the other half's indices in place, for the next.
    const __mmask64 upper = _mm512_movepi8_mask(indices.raw);
    const __m512i half =
        _mm512_mask2_permutex2var_epi8(load(table + 128).raw, indices.raw, upper, load(table + 192).raw);
    return Bytes{_mm512_mask2_permutex2var_epi8(load(table).raw, half, ~upper, load(table + 64).raw)};
}
#else
#if HWY_ARCH_ARM_A64
inline constexpr int slice_size = 64, few_entries = 64, many_entries = 128, most_uncached = 64;
HWY_INLINE Bytes pick_in_slice(const std::uint8_t* slice, Bytes indices) {
    return Bytes{vqtbl4q_u8(vld1q_u8_x4(slice), indices.raw)};
}
#else
inline constexpr int slice_size = 16, few_entries = byte_lanes, many_entries = 2 * byte_lanes,
                     most_uncached = few_entries;
HWY_INLINE Bytes pick_in_slice(const std::uint8_t* slice, Bytes indices) {
    return pick_in_block(hn::LoadDup128(bytes_tag, slice), indices);
}
#endif

template <int count>
HWY_INLINE Bytes pick(const std::uint8_t* table, Bytes indices) {
    const Bytes first = pick_in_slice(table, indices);
    if constexpr (count > slice_size) {
        return hn::Or(first,
                      pick<count - slice_size>(table + slice_size, hn::Sub(indices, splat(std::uint8_t{slice_size}))));
    }
    return first;
}
#endif

inline HWY_NOINLINE void split_channels(PaletteTables& tables) {
    if (tables.used.count() > many_entries) return;
    for (int first = tables.used.begin & -byte_lanes; first < tables.used.end; first += byte_lanes) {
        Bytes red;
        Bytes green;
        Bytes blue;
        Bytes alpha;
        hn::LoadInterleaved4(bytes_tag, reinterpret_cast<const std::uint8_t*>(tables.colors + first), red, green, blue,
                             alpha);
        store(red, &tables.channels[first]);
        store(green, &tables.channels[Palette::size + first]);
        store(blue, &tables.channels[2 * Palette::size + first]);
        store(alpha, &tables.channels[3 * Palette::size + first]);
    }
}

inline HWY_NOINLINE void refresh(PaletteTables& tables) {
    const Color* const colors = tables.colors;
    const auto alphas = [colors](int first) HWY_ATTR { return hn::ShiftRight<24>(load(colors + first)); };
    Pixels sums = hn::Zero(pixels_tag);
    for (int first = 0; first < Palette::size; first += 4 * pixel_lanes) {
        sums = hn::Add(sums, hn::Add(hn::Add(alphas(first), alphas(first + pixel_lanes)),
                                     hn::Add(alphas(first + 2 * pixel_lanes), alphas(first + 3 * pixel_lanes))));
    }
    const std::uint32_t missing = 255 * Palette::size - hn::GetLane(hn::SumOfLanes(pixels_tag, sums));
    if (tables.key < 0 || colors[tables.key].a != 0) {
        const Color* const end = colors + Palette::size;
        const Color* clear = missing < 255 ? end : std::find_if(colors, end, [](Color color) { return color.a == 0; });
        tables.key = clear == end ? -1 : static_cast<int>(clear - colors);
    }
    tables.keyed = missing == (tables.key < 0 ? 0 : 255);
    tables.stale = false;
    split_channels(tables);
}

HWY_INLINE PaletteTables& fresh(PaletteTables& tables) {
    if (HWY_UNLIKELY(tables.stale)) refresh(tables);
    return tables;
}

inline HWY_NOINLINE void widen_used(PaletteTables& tables, const std::uint8_t* from, int count) {
    Span& seen = tables.seen;
    for (int i = 0; i < count; ++i) {
        if (from[i] != tables.key) seen = {std::min<int>(seen.begin, from[i]), std::max(seen.end, from[i] + 1)};
    }
    int size = seen.count() <= few_entries ? few_entries : many_entries;
    if (seen.count() > many_entries) size = Palette::size;
    const int first = seen.end <= size ? 0 : std::min(seen.begin, Palette::size - size);
    tables.used = {first, first + size};
    split_channels(tables);
}

/// Makes the tables ready for these indices, and says whether the key is among them.
HWY_INLINE bool survey(const std::uint8_t* from, int count, PaletteTables& tables) {
    const Bytes first = splat(static_cast<std::uint8_t>(tables.used.begin));
    const Bytes key = tables.key < 0 ? first : splat(static_cast<std::uint8_t>(tables.key));
    Bytes furthest = hn::Zero(bytes_tag);
    Bytes holes = hn::Zero(bytes_tag);
    const auto take = [&](Bytes indices) HWY_ATTR {
        const auto hole = hn::Eq(indices, key);
        holes = hn::Or(holes, hn::VecFromMask(bytes_tag, hole));
        furthest = hn::Max(furthest, hn::IfThenZeroElse(hole, hn::Sub(indices, first)));
    };
    for_each_vector<std::uint8_t>(count & -64, [&](std::ptrdiff_t x) HWY_ATTR { take(load(from + x)); });
    for (int x = count & -64; HWY_UNLIKELY(x < count); x += byte_lanes) {
        take(hn::IfThenElse(hn::FirstN(bytes_tag, count - x), load(from + x), splat(from[x])));
    }
    const Bytes last = splat(static_cast<std::uint8_t>(tables.used.count() - 1));
    if (HWY_UNLIKELY(tables.used.empty() || !hn::AllTrue(bytes_tag, hn::Eq(hn::Max(furthest, last), last)))) {
        widen_used(tables, from, count);
    }
    return tables.key >= 0 && !hn::AllFalse(bytes_tag, hn::MaskFromVec(holes));
}

/// How colours go onto a line. The last two are for colours that are opaque or clear, and `add` for an opaque line.
enum class Put : std::uint8_t {
    solid,  ///< As `copy`, for colours that are known to be opaque.
    copy,
    over,
    add,
};

template <Put how>
HWY_INLINE void put(Pixels front, Color* to) {
    const auto ints = [](Pixels colors) HWY_ATTR { return hn::BitCast(ints_tag, colors); };
    if constexpr (how == Put::solid || how == Put::copy) {
        store(front, to);
    } else {
        const Ints shown = ints(how == Put::add ? combine<Blend::add>(load(to), front) : front);
#if HWY_TARGET == HWY_AVX3_DL
        hn::BlendedStore(shown, hn::MaskFromVec(ints(front)), ints_tag, reinterpret_cast<std::int32_t*>(to));
#else
        // On SSSE3, Highway 1.0 takes the test for a whole mask.
        const Ints opaque = HWY_TARGET == HWY_SSSE3 ? hn::BroadcastSignBit(ints(front)) : ints(front);
        store(hn::BitCast(pixels_tag, hn::IfNegativeThenElse(opaque, shown, ints(load(to)))), to);
#endif
    }
}

/// Zipping channels together works within blocks of 16 bytes. This is the order of indices that it undoes.
HWY_INLINE Bytes in_zip_order(Bytes indices) {
    if constexpr (byte_lanes == 16) return indices;
    alignas(64) static constexpr auto order = [] {
        std::array<std::int32_t, pixel_lanes> fours{};
        for (int i = 0; i < pixel_lanes; ++i) fours[i] = i % 4 * (pixel_lanes / 4) + i / 4;
        return fours;
    }();
    return hn::BitCast(
        bytes_tag, hn::TableLookupLanes(hn::BitCast(ints_tag, indices), hn::SetTableIndices(ints_tag, order.data())));
}

/// These two take indices that have been surveyed, and go on past `count` to the end of a vector of them.
/// A solid line needs no survey: put_picked returns whether it was indeed solid, and within the entries in use.
template <Put how, int entries>
HWY_NOINLINE bool put_picked(const std::uint8_t* from, int count, const PaletteTables& tables, Color* to) {
    const std::uint8_t* const table = tables.channels.data() + tables.used.begin;
    const Bytes first = splat(static_cast<std::uint8_t>(tables.used.begin));
    const Bytes key = splat(static_cast<std::uint8_t>(tables.key));
    const Bytes key_alpha = splat(static_cast<std::uint8_t>(tables.key < 0 ? 255 : 0));
    Bytes furthest = hn::Zero(bytes_tag);
    const bool soft = how == Put::copy && !tables.keyed;
    for (const std::uint8_t* const end = from + count; from < end; from += byte_lanes, to += byte_lanes) {
        Bytes indices = in_zip_order(load(from));
        Bytes alpha = splat(std::uint8_t{255});
        if (how != Put::solid) alpha = hn::IfThenElse(hn::Eq(indices, key), key_alpha, alpha);
        if (how >= Put::over && byte_lanes < 64 && hn::AllFalse(bytes_tag, hn::MaskFromVec(alpha))) continue;
        const Bytes holes = hn::VecFromMask(bytes_tag, hn::Eq(indices, key));
        indices = hn::Sub(indices, first);
        if (how == Put::solid) furthest = hn::Max(furthest, hn::Or(indices, holes));
        const Bytes red = pick<entries>(table, indices);
        const Bytes green = pick<entries>(table + Palette::size, indices);
        const Bytes blue = pick<entries>(table + 2 * Palette::size, indices);
        if (soft) alpha = pick<entries>(table + 3 * Palette::size, indices);
        const auto put_half = [](Halves red_green, Halves blue_alpha, Color* half) HWY_ATTR {
            put<how>(hn::ZipLower(pixels_tag, red_green, blue_alpha), half);
            put<how>(hn::ZipUpper(pixels_tag, red_green, blue_alpha), half + pixel_lanes);
        };
        put_half(hn::ZipLower(halves_tag, red, green), hn::ZipLower(halves_tag, blue, alpha), to);
        put_half(hn::ZipUpper(halves_tag, red, green), hn::ZipUpper(halves_tag, blue, alpha), to + 2 * pixel_lanes);
    }
    const Bytes last = splat(static_cast<std::uint8_t>(std::min(entries - 1, 254)));
    return hn::AllTrue(bytes_tag, hn::Eq(hn::Max(furthest, last), last));
}

/// A load for each colour is quicker than the CPU's gathers.
template <Put how>
HWY_NOINLINE HWY_FLATTEN void put_loaded(const std::uint8_t* from, int count, const PaletteTables& tables, Color* to) {
    const auto* const colors = reinterpret_cast<const std::uint32_t*>(tables.colors);
    const int key = tables.key;
    for (const std::uint8_t* const end = from + count; from < end; from += byte_lanes, to += byte_lanes) {
        if (how >= Put::over && key >= 0 &&
            hn::AllTrue(bytes_tag, hn::Eq(load(from), splat(static_cast<std::uint8_t>(key)))))
            continue;
        const auto color = [&](auto tag, int i) HWY_ATTR { return hn::LoadU(tag, colors + from[i]); };
        for (int i = 0; i < byte_lanes; i += pixel_lanes) put<how>(joined<1>(pixels_tag, color, i), to + i);
    }
}

template <Put how>
HWY_INLINE bool put_indices(const std::uint8_t* from, int count, const PaletteTables& tables, Color* to) {
    if (tables.used.count() <= few_entries) return put_picked<how, few_entries>(from, count, tables, to);
    if (tables.used.count() <= many_entries) return put_picked<how, many_entries>(from, count, tables, to);
    if constexpr (many_entries < Palette::size) put_loaded<std::max(how, Put::copy)>(from, count, tables, to);
    return false;
}

/// It may go on past `count`, to the end of a vector. Returns whether the key is among the indices.
inline HWY_NOINLINE bool look_up(const std::uint8_t* from, int count, PaletteTables& tables, Color* to) {
    const bool holes = survey(from, count, tables);
    put_indices<Put::copy>(from, count, tables, to);
    return holes;
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
