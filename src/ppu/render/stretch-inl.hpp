// Scales a run of pixels along a line.
#if defined(HBLANK_STRETCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_STRETCH_INL
#undef HBLANK_STRETCH_INL
#else
#define HBLANK_STRETCH_INL
#endif

#include <algorithm>

#include "ppu/render/vectors-inl.hpp"
#include "ppu/render/workspace.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

/// Whether a ray keeps to one row, and passes few enough pixels for that to be read as a run and then stretched.
HWY_INLINE bool is_stretch(const Ray& ray) {
    return ray.dv == 0 && ray.du > 0 && ray.du <= Scratch::max_shrink * Fixed::one;
}

/// These two take pixel (fraction + x * step) >> 16 of `from` for each x.
HWY_INLINE void stretch(Color* out, const Color* from, std::uint32_t fraction, std::uint32_t step, int count) {
    HWY_UNROLL(4)
    for (int x = 0; x < count; ++x) out[x] = from[(fraction + x * step) >> Fixed::fraction_bits];
}

/// Each block of 16 is shuffled from the indices that begin with its first. Its places among those are the same in
/// every block, but for one more wherever the block's own fraction carries.
inline HWY_NOINLINE HWY_FLATTEN void stretch(std::uint8_t* out, const std::uint8_t* from, std::uint32_t fraction,
                                             std::uint32_t step, int count) {
    const auto each = [](std::uint32_t value)
                          HWY_ATTR { return hn::Set(halves_tag, static_cast<std::uint16_t>(value)); };
    // Each lane stands for an even pixel and the odd one after it.
    const Halves pixel = hn::ShiftLeft<1>(hn::Iota(halves_tag, 0));
    const Halves even = hn::And(pixel, each(15));
    const Halves odd = hn::Add(even, each(1));
    const auto whole = [&](Halves x)
                           HWY_ATTR { return hn::Add(hn::Mul(x, each(step >> 16)), hn::MulHigh(x, each(step))); };
    const Halves places = hn::Or(whole(even), hn::ShiftLeft<8>(whole(odd)));
    const auto comparable = [&](Halves value)
                                HWY_ATTR { return hn::BitCast(shorts_tag, hn::Xor(value, each(0x8000))); };
    const auto even_room = comparable(hn::Not(hn::Mul(even, each(step))));
    const auto odd_room = comparable(hn::Not(hn::Mul(odd, each(step))));
    auto fractions = comparable(hn::Add(each(fraction), hn::Mul(hn::Sub(pixel, even), each(step))));

    const std::uint32_t last = fraction + (count - 1) * step;
    const std::int64_t reach = (Fixed::one - 1 + 15 * step) >> Fixed::fraction_bits;
    for (int x = 0; x < count; x += byte_lanes, fraction += step * byte_lanes) {
        const auto carries = [&](auto room) HWY_ATTR {
            return hn::BitCast(halves_tag, hn::VecFromMask(shorts_tag, hn::Gt(fractions, room)));
        };
        Bytes picks =
            hn::BitCast(bytes_tag, hn::Sub(hn::Sub(places, carries(even_room)), hn::ShiftLeft<8>(carries(odd_room))));
        Bytes picked = hn::Zero(bytes_tag);
        for (const std::uint8_t* slice = from; slice <= from + reach; slice += 16) {
            const auto block = [&](auto tag, int lane) HWY_ATTR {
                return hn::LoadU(tag, slice + (std::min(fraction + lane * step, last) >> Fixed::fraction_bits));
            };
            picked = hn::Or(picked, pick_in_block(joined<16>(bytes_tag, block), picks));
            picks = hn::Sub(picks, splat(std::uint8_t{16}));
        }
        store(picked, out + x);
        fractions = hn::Add(fractions, hn::BitCast(shorts_tag, each(step * byte_lanes)));
    }
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
