// Vector types and small steps that the other kernels share. Like them, it is compiled once for each CPU target.
#if defined(HBLANK_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_VECTORS_INL
#undef HBLANK_VECTORS_INL
#else
#define HBLANK_VECTORS_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <cstddef>
#include <cstdint>

#include "hblank/color.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

static_assert(std::endian::native == std::endian::little, "a Color is read as one lane, with alpha on top");

inline constexpr hn::ScalableTag<std::uint8_t> bytes_tag;
inline constexpr hn::ScalableTag<std::uint16_t> halves_tag;
inline constexpr hn::ScalableTag<std::int16_t> shorts_tag;
inline constexpr hn::ScalableTag<std::uint32_t> pixels_tag;
inline constexpr hn::ScalableTag<std::int32_t> ints_tag;
inline constexpr hn::ScalableTag<float> floats_tag;
inline constexpr hn::Full128<std::uint8_t> sixteen_tag;

using Bytes = hn::Vec<decltype(bytes_tag)>;
using Halves = hn::Vec<decltype(halves_tag)>;
using Pixels = hn::Vec<decltype(pixels_tag)>;
using Ints = hn::Vec<decltype(ints_tag)>;

inline constexpr int byte_lanes = static_cast<int>(hn::MaxLanes(bytes_tag));
inline constexpr int pixel_lanes = byte_lanes / 4;

HWY_INLINE Bytes load(const std::uint8_t* from) { return hn::LoadU(bytes_tag, from); }
HWY_INLINE void store(Bytes indices, std::uint8_t* to) { hn::StoreU(indices, bytes_tag, to); }
HWY_INLINE Bytes splat(std::uint8_t index) { return hn::Set(bytes_tag, index); }

HWY_INLINE Pixels load(const Color* from) {
    return hn::BitCast(pixels_tag, load(reinterpret_cast<const std::uint8_t*>(from)));
}
HWY_INLINE void store(Pixels colors, Color* to) {
    store(hn::BitCast(bytes_tag, colors), reinterpret_cast<std::uint8_t*>(to));
}
HWY_INLINE Pixels splat(Color color) { return hn::Set(pixels_tag, std::bit_cast<std::uint32_t>(color)); }

/// These two work in whole vectors, so they may go on past `count`.
template <class Pixel>
HWY_INLINE void fill_pixels(Pixel* to, int count, Pixel value) {
    for (int i = 0; i < count; i += byte_lanes / static_cast<int>(sizeof(Pixel))) store(splat(value), to + i);
}

template <class Pixel>
HWY_INLINE void copy_pixels(Pixel* to, const Pixel* from, int count) {
    for (int i = 0; i < count; i += byte_lanes / static_cast<int>(sizeof(Pixel))) store(load(from + i), to + i);
}

/// Calls `step(x)` for each vector of `count` pixels, and perhaps for up to 64 bytes more.
template <class Pixel, class Step>
HWY_INLINE void for_each_vector(std::ptrdiff_t count, const Step& step) {
    constexpr std::ptrdiff_t lanes = byte_lanes / sizeof(Pixel);
    constexpr std::ptrdiff_t group = 64 / sizeof(Pixel);
    for (std::ptrdiff_t x = 0; x < count; x += group) {
        HWY_UNROLL(4)
        for (std::ptrdiff_t i = 0; i < group; i += lanes) step(x + i);
    }
}

/// Puts a vector together from parts of so many lanes. `part(tag, lane)` gives the one that begins at that lane.
template <std::size_t lanes, class Tag, class Part>
HWY_INLINE hn::Vec<Tag> joined(Tag tag, const Part& part, int first = 0) {
    if constexpr (hn::MaxLanes(Tag()) == lanes) {
        return part(tag, first);
    } else {
        constexpr hn::Half<Tag> half;
        constexpr auto middle = static_cast<int>(hn::MaxLanes(half));
        return hn::Combine(tag, joined<lanes>(half, part, first + middle), joined<lanes>(half, part, first));
    }
}

/// Within each block of 16 lanes: the bytes of `table` at those places, and 0 for any place past 15.
template <class Vector>
HWY_INLINE Vector pick_in_block(Vector table, Vector places) {
#if HWY_ARCH_WASM
    return Vector{wasm_i8x16_swizzle(table.raw, places.raw)};  // Highway 1.0 does this one byte at a time.
#elif HWY_ARCH_ARM
    return hn::TableLookupBytes(table, places);
#else
    return hn::TableLookupBytesOr0(table, hn::SaturatedAdd(places, hn::Set(hn::DFromV<Vector>(), 128 - 16)));
#endif
}

/// Whether two objects have the same bytes from `begin` up to `end`, which is at least a vector further on.
template <std::size_t begin, std::size_t end>
HWY_INLINE bool same_bytes(const void* a, const void* b) {
    static_assert(end - begin >= byte_lanes);
    const auto difference = [&](std::size_t at) {
        return hn::Xor(load(static_cast<const std::uint8_t*>(a) + at), load(static_cast<const std::uint8_t*>(b) + at));
    };
    Bytes any = difference(end - byte_lanes);
    HWY_UNROLL(16)
    for (std::size_t at = begin; at < end - byte_lanes; at += byte_lanes) any = hn::Or(any, difference(at));
    return hn::AllTrue(bytes_tag, hn::Eq(any, hn::Zero(bytes_tag)));
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
