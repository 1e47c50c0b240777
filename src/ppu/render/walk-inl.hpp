// Follows a ray across a source in any direction, and gathers its pixels.
#if defined(HBLANK_WALK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_WALK_INL
#undef HBLANK_WALK_INL
#else
#define HBLANK_WALK_INL
#endif

#include <algorithm>

#include "ppu/render/vectors-inl.hpp"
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

/// Calls `put(i, us, vs)` for each vector of the walk. A u is negative where the pixel is clear.
template <class Put>
HWY_INLINE void follow(const Walk& walk, Put put) {
    Ramp u(walk.ray.u, walk.ray.du, walk.x);
    Ramp v(walk.ray.v, walk.ray.dv, walk.y);
    const auto* const shifts = reinterpret_cast<const std::uint8_t*>(walk.shifts);
    for (int i = 0, count = walk.count; i < count; i += pixel_lanes) {
        Ints us = u.next();
        Ints vs = v.next();
        if (shifts != nullptr) {
            const Ints pairs = hn::BitCast(ints_tag, load(shifts + i * sizeof(Displacement::Shift)));
            us = hn::Add(us, hn::ShiftRight<16>(hn::ShiftLeft<16>(pairs)));
            vs = hn::Add(vs, hn::ShiftRight<16>(pairs));
        }
        vs = v.within_edge(vs);
        put(i, hn::Or(u.within_edge(us), hn::BroadcastSignBit(vs)), vs);
    }
}

template <class Reader, class Pixel>
HWY_INLINE void gather_vectors(const Reader& reader, Pixel* out, const Walk& walk, const Scratch& scratch) {
    std::int32_t* const us = scratch.us.data();
    if constexpr (requires { reader.at(0); }) {
        const Reader local = reader;
        constexpr std::int32_t outside = INT32_MIN;
        follow(walk, [&](int i, Ints u, Ints v) HWY_ATTR {
            const Ints offset = hn::Add(local.step == 1 ? u : hn::Neg(u), hn::Mul(v, hn::Set(ints_tag, local.pitch)));
            hn::Store(hn::IfThenElse(hn::Lt(u, hn::Zero(ints_tag)), hn::Set(ints_tag, outside), offset), ints_tag,
                      us + i);
        });
        // A plain loop is as fast as the CPU's gathers, or faster.
        const auto read_all = [&, count = walk.count](auto read) {
            for (int i = 0; i < count; i += 4) {
                HWY_UNROLL(4)
                for (int lane = 0; lane < 4; ++lane) out[i + lane] = read(us[i + lane]);
            }
        };
        if (walk.x.edge != Edge::clear && walk.y.edge != Edge::clear) {
            read_all([&](int offset) HWY_ATTR { return local.at(offset); });
        } else {
            read_all([&](int offset) HWY_ATTR {
                const Pixel choices[] = {local.at(offset == outside ? 0 : offset), local.clear};
                return choices[offset == outside];
            });
        }
    } else {
        std::int32_t* const vs = scratch.vs.data();
        follow(walk, [&](int i, Ints u, Ints v) HWY_ATTR {
            hn::Store(u, ints_tag, us + i);
            hn::Store(v, ints_tag, vs + i);
        });
        reader.gather(out, us, vs, walk.count);
    }
}

/// Reads any walk at all, pixel by pixel.
template <class Reader, class Pixel>
HWY_NOINLINE HWY_FLATTEN void gather(const Reader& reader, Pixel* out, const Walk& walk, const Scratch& scratch) {
    if (HWY_LIKELY(std::abs(walk.ray.du) < Ramp::max_step && std::abs(walk.ray.dv) < Ramp::max_step)) {
        gather_vectors(reader, out, walk, scratch);
        return;
    }
    for (int i = 0; i < walk.count; ++i) {
        const Ray from = walk.ray.from(i);
        gather(reader, out + i,
               {{from.u, from.v, 0, 0}, 1, walk.x, walk.y, walk.shifts == nullptr ? nullptr : walk.shifts + i},
               scratch);
    }
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
