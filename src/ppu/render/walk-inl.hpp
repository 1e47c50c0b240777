// Follows a ray across a source in any direction, and gathers its pixels.
#if defined(HBLANK_WALK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_WALK_INL
#undef HBLANK_WALK_INL
#else
#define HBLANK_WALK_INL
#endif

#include <algorithm>
#include <bit>

#include "ppu/render/reader-inl.hpp"
#include "ppu/render/workspace.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

/// One coordinate of a ray, in 32-bit lanes: whole pixels and fractions apart, so that neither overflows.
class Ramp {
public:
    /// In raw Fixed units. A ray that steps further than this a pixel must be followed one pixel at a time.
    static constexpr std::int64_t max_step = 1024 * Fixed::one;

    HWY_INLINE Ramp(std::int64_t start, std::int64_t step, Extent extent) : extent_(extent) {
        constexpr std::int64_t far_outside = 1 << 29;
        const std::int64_t first = start >> Fixed::fraction_bits;
        const auto near = static_cast<int>(extent.edge == Edge::wrap ? wrap(first, extent.size)
                                                                     : std::clamp(first, -far_outside, far_outside));
        const auto whole_step = static_cast<int>(step >> Fixed::fraction_bits);
        const auto fraction_step = static_cast<int>(step & (Fixed::one - 1));
        const Ints lanes = hn::Iota(ints_tag, 0);
        whole_ = hn::Add(hn::Set(ints_tag, near), hn::Mul(lanes, hn::Set(ints_tag, whole_step)));
        fraction_ = hn::Add(hn::Set(ints_tag, static_cast<int>(start & (Fixed::one - 1))),
                            hn::Mul(lanes, hn::Set(ints_tag, fraction_step)));
        whole_step_ = hn::Set(ints_tag, whole_step * pixel_lanes);
        fraction_step_ = hn::Set(ints_tag, fraction_step * pixel_lanes);
    }

    HWY_INLINE Ints next() {
        const Ints position = hn::Add(whole_, hn::ShiftRight<Fixed::fraction_bits>(fraction_));
        whole_ = hn::Add(whole_, whole_step_);
        fraction_ = hn::Add(fraction_, fraction_step_);
        return position;
    }

    /// Wraps or clamps. Beyond a clear edge the result is negative.
    HWY_INLINE Ints within_edge(Ints position) const {
        const Ints last = hn::Set(ints_tag, extent_.size - 1);
        if (extent_.edge == Edge::wrap) {
            return (extent_.size & (extent_.size - 1)) == 0 ? hn::And(position, last) : remainder(position);
        }
        if (extent_.edge == Edge::clamp) return hn::Min(hn::Max(position, hn::Zero(ints_tag)), last);
        return hn::Or(position, hn::VecFromMask(ints_tag, hn::Gt(position, last)));
    }

private:
    /// Positions are below 2^24, so the estimate of the quotient is within one.
    HWY_INLINE Ints remainder(Ints position) const {
        const Ints size = hn::Set(ints_tag, extent_.size);
        const auto quotient =
            hn::Mul(hn::ConvertTo(floats_tag, position), hn::Set(floats_tag, 1.0F / static_cast<float>(extent_.size)));
        const Ints rest = hn::Sub(position, hn::Mul(hn::NearestInt(quotient), size));
        const Ints positive = hn::Add(rest, hn::And(hn::BroadcastSignBit(rest), size));
        return hn::IfThenElse(hn::Lt(positive, size), positive, hn::Sub(positive, size));
    }

    Ints whole_, fraction_, whole_step_, fraction_step_;
    Extent extent_;
};

/// A stretch of a line to read from a source.
struct Walk {
    Ray ray;
    int count = 0;
    Extent x;
    Extent y;
    const Displacement::Shift* shifts = nullptr;  ///< One for each pixel, or null.
};

/// Lists where each pixel of any walk lies: in `us` and `vs`, or else, if `vs` is null, as its offset in a surface.
/// What is in `us` is negative where the pixel is clear.
inline HWY_NOINLINE void follow(const Walk& walk, int pitch, std::int32_t* us, std::int32_t* vs) {
    Ramp across(walk.ray.u, walk.ray.du, walk.x);
    Ramp down(walk.ray.v, walk.ray.dv, walk.y);
    const auto* const shifts = reinterpret_cast<const std::uint8_t*>(walk.shifts);
    for (int i = 0, count = walk.count; i < count; i += pixel_lanes) {
        Ints u = across.next();
        Ints v = down.next();
        if (shifts != nullptr) {
            const Ints pairs = hn::BitCast(ints_tag, load(shifts + i * sizeof(Displacement::Shift)));
            u = hn::Add(u, hn::ShiftRight<16>(hn::ShiftLeft<16>(pairs)));
            v = hn::Add(v, hn::ShiftRight<16>(pairs));
        }
        u = across.within_edge(u);
        v = down.within_edge(v);
        const Ints clear = hn::BroadcastSignBit(hn::Or(u, v));
        if (vs == nullptr) {
            u = hn::Add(u, hn::Mul(v, hn::Set(ints_tag, pitch)));
        } else {
            hn::Store(v, ints_tag, vs + i);
        }
        hn::Store(hn::Or(u, clear), ints_tag, us + i);
    }
}

/// A ray over a surface whose sides and pitch fit 15 bits, so that one lane holds both coordinates.
/// Each is masked, which can wrap it, and then clamped.
class ShortRay {
public:
    static constexpr int most = INT16_MAX;

    HWY_INLINE ShortRay(const Ray& ray, Size size, int step, int pitch, Size masks = {most, most})
        : masks_(pair(masks.width, masks.height)),
          lasts_(pair(size.width - 1, size.height - 1)),
          steps_(pair(step, pitch)),
          u_(hn::Add(each(ray.u), hn::Mul(hn::Iota(pixels_tag, 0), each(ray.du)))),
          v_(hn::Add(each(ray.v), hn::Mul(hn::Iota(pixels_tag, 0), each(ray.dv)))),
          du_(hn::ShiftLeft<lane_bits>(each(ray.du))),
          dv_(hn::ShiftLeft<lane_bits>(each(ray.dv))) {}

    /// The offsets of the next vector of pixels. If `zero_outside`, those that had to be masked or clamped are 0.
    template <bool zero_outside = false>
    HWY_INLINE Ints next() {
        const Shorts both = hn::OddEven(hn::BitCast(shorts_tag, v_), hn::BitCast(shorts_tag, hn::ShiftRight<16>(u_)));
        const Shorts inside = hn::Min(hn::And(both, masks_), lasts_);
        u_ = hn::Add(u_, du_);
        v_ = hn::Add(v_, dv_);
        Ints upper = hn::Zero(ints_tag);
        const Ints lower = hn::ReorderWidenMulAccumulate(ints_tag, inside, steps_, hn::Zero(ints_tag), upper);
        const Ints offsets = hn::RearrangeToOddPlusEven(lower, upper);
        if (!zero_outside) return offsets;
        return hn::IfThenElseZero(hn::Eq(hn::BitCast(ints_tag, both), hn::BitCast(ints_tag, inside)), offsets);
    }

    /// Lists the offsets of the next `count` pixels, and of more up to a multiple of 16.
    HWY_INLINE void list(std::int32_t* offsets, int count) {
        for_each_vector<std::int32_t>(count,
                                      [&](std::ptrdiff_t i) HWY_ATTR { hn::Store(next(), ints_tag, offsets + i); });
    }

private:
    using Shorts = hn::Vec<decltype(shorts_tag)>;
    static constexpr int lane_bits = std::countr_zero(unsigned{pixel_lanes});

    static HWY_INLINE Pixels each(std::int64_t bits) { return hn::Set(pixels_tag, static_cast<std::uint32_t>(bits)); }
    static HWY_INLINE Shorts pair(int x, int y) {
        return hn::BitCast(shorts_tag, each(static_cast<std::uint16_t>(x) | static_cast<std::uint32_t>(y) << 16));
    }

    Shorts masks_, lasts_, steps_;
    Pixels u_, v_, du_, dv_;
};

/// Whether ShortRay gives this coordinate of a ray rightly.
HWY_INLINE bool is_easy(std::int64_t first, std::int64_t step, int count, Extent extent) {
    if (extent.size > ShortRay::most) return false;
    if (extent.edge == Edge::wrap && (extent.size & (extent.size - 1)) == 0) return true;
    const std::int64_t last = first + step * (count - 1);
    return std::min(first, last) >= 0 && std::max(first, last) < extent.size * Fixed::one;
}

/// A plain loop is as fast as the CPU's gathers, or faster. It goes on to a multiple of 4, which any vector is.
template <class Pixel, class Read>
HWY_INLINE void read_each(Pixel* out, const std::int32_t* offsets, int count, Read read) {
    for (const std::int32_t* const end = offsets + count; offsets < end; offsets += 4, out += 4) {
        HWY_UNROLL(4)
        for (int lane = 0; lane < 4; ++lane) out[lane] = read(offsets[lane]);
    }
}

template <class Tag>
HWY_INLINE hn::Vec<Tag> indices_at(Tag tag, const std::uint8_t* origin, const std::int32_t* offsets) {
#if HWY_TARGET == HWY_SSSE3  // It can load only pairs of bytes into a lane.
    auto lanes = hn::Zero(hn::Repartition<std::uint16_t, Tag>());
    const auto at = [&](std::size_t i) {
        return static_cast<std::uint16_t>(origin[offsets[2 * i]] | origin[offsets[2 * i + 1]] << 8);
    };
#else
    auto lanes = hn::Zero(tag);
    const auto at = [&](std::size_t i) { return origin[offsets[i]]; };
#endif
    constexpr std::size_t count = hn::MaxLanes(hn::DFromV<decltype(lanes)>());
    HWY_UNROLL(16)
    for (std::size_t i = 0; i < count; ++i) lanes = hn::InsertLane(lanes, i, at(i));
    return hn::BitCast(tag, lanes);
}

/// These two read the pixels at the offsets that a ShortRay has listed.
HWY_INLINE void read_offsets(std::uint8_t* out, const std::uint8_t* origin, const std::int32_t* offsets, int count) {
    for (int i = 0; i < count; i += 16) hn::StoreU(indices_at(sixteen_tag, origin, offsets + i), sixteen_tag, out + i);
}

HWY_INLINE void read_offsets(Color* out, const Color* origin, const std::int32_t* offsets, int count) {
    read_each(out, offsets, count, [origin](int offset) { return origin[offset]; });
}

/// Reads any walk at all, pixel by pixel.
template <class Pixel>
HWY_NOINLINE void gather(const Reader<Pixel>& reader, Pixel* out, const Walk& walk, const Scratch& scratch) {
    std::int32_t* const us = scratch.us.data();
    const Pixel* const pixels = reader.pixels;
    const Ray& ray = walk.ray;
    const auto at = [pixels](int offset) { return pixels[offset]; };
    if (pixels != nullptr && walk.shifts == nullptr && reader.pitch <= ShortRay::most &&
        is_easy(ray.u, ray.du, walk.count, walk.x) && is_easy(ray.v, ray.dv, walk.count, walk.y)) {
        const auto mask = [](int side) { return (side & (side - 1)) == 0 ? side - 1 : ShortRay::most; };
        ShortRay(ray, {walk.x.size, walk.y.size}, 1, reader.pitch, {mask(walk.x.size), mask(walk.y.size)})
            .list(us, walk.count);
        read_offsets(out, pixels, us, walk.count);
    } else if (HWY_UNLIKELY(std::abs(ray.du) >= Ramp::max_step || std::abs(ray.dv) >= Ramp::max_step)) {
        for (int i = 0; i < walk.count; ++i) {
            const Ray from = ray.from(i);
            gather(reader, out + i,
                   {{from.u, from.v, 0, 0}, 1, walk.x, walk.y, walk.shifts == nullptr ? nullptr : walk.shifts + i},
                   scratch);
        }
    } else if (pixels == nullptr) {
        follow(walk, 0, us, scratch.vs.data());
        reader.source.gather(out, us, scratch.vs.data(), walk.count);
    } else {
        follow(walk, reader.pitch, us, nullptr);
        if (walk.x.edge != Edge::clear && walk.y.edge != Edge::clear) return read_each(out, us, walk.count, at);
        read_each(out, us, walk.count, [pixels, clear = reader.source.clear](int offset) {
            const Pixel choices[] = {pixels[std::max(offset, 0)], clear};
            return choices[offset < 0];
        });
    }
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
