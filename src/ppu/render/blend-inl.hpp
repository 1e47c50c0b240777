// hblank::blend, on vectors.
#if defined(HBLANK_BLEND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_BLEND_INL
#undef HBLANK_BLEND_INL
#else
#define HBLANK_BLEND_INL
#endif

#include "base/arithmetic.hpp"
#include "ppu/blend_table.hpp"
#include "ppu/render/surfaces.hpp"
#include "ppu/render/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

HWY_INLINE Halves low_bytes(Pixels colors) {
    return hn::And(hn::BitCast(halves_tag, colors), hn::Set(halves_tag, 255));
}
HWY_INLINE Halves high_bytes(Pixels colors) { return hn::ShiftRight<8>(hn::BitCast(halves_tag, colors)); }
HWY_INLINE Pixels join_bytes(Halves low, Halves high) {
    return hn::BitCast(pixels_tag, hn::Or(low, hn::ShiftLeft<8>(high)));
}

HWY_INLINE Halves divide_by_255(Halves value) {
    return hn::MulHigh(hn::Add(value, hn::Set(halves_tag, 128)), hn::Set(halves_tag, 257));
}

HWY_INLINE Pixels multiply(Pixels a, Pixels b) {
    return join_bytes(divide_by_255(hn::Mul(low_bytes(a), low_bytes(b))),
                      divide_by_255(hn::Mul(high_bytes(a), high_bytes(b))));
}

/// `weight` is from 0 to 255 in each pixel's lane.
HWY_INLINE Pixels lerp(Pixels from, Pixels to, Pixels weight) {
    const Halves share = hn::BitCast(halves_tag, hn::Or(weight, hn::ShiftLeft<16>(weight)));
    const Halves rest = hn::Sub(hn::Set(halves_tag, 255), share);
    return join_bytes(divide_by_255(hn::Add(hn::Mul(low_bytes(from), rest), hn::Mul(low_bytes(to), share))),
                      divide_by_255(hn::Add(hn::Mul(high_bytes(from), rest), hn::Mul(high_bytes(to), share))));
}

/// The channel that starts at bit `shift`, from a blend table, with the other channels 0.
template <int shift>
HWY_INLINE Pixels look_up_channel(Pixels back, Pixels front, const std::uint8_t* table) {
    const Pixels byte = hn::Set(pixels_tag, 255);
    const Pixels row = hn::ShiftLeft<8>(hn::And(hn::ShiftRight<shift>(front), byte));
    const Ints at = hn::BitCast(ints_tag, hn::Or(row, hn::And(hn::ShiftRight<shift>(back), byte)));
    return hn::ShiftLeft<shift>(
        hn::And(hn::GatherOffset(pixels_tag, reinterpret_cast<const std::uint32_t*>(table), at), byte));
}

/// Here Blend::custom stands for every mode that goes by a `table`. The result's alpha means nothing.
template <Blend mode>
HWY_INLINE Pixels combine(Pixels back, Pixels front, const std::uint8_t* table = nullptr) {
    if constexpr (mode == Blend::custom) {
        return hn::Or(hn::Or(look_up_channel<0>(back, front, table), look_up_channel<8>(back, front, table)),
                      look_up_channel<16>(back, front, table));
    }
    if (mode == Blend::screen) return hn::Not(multiply(hn::Not(back), hn::Not(front)));
    const Bytes back_bytes = hn::BitCast(bytes_tag, back);
    const Bytes front_bytes = hn::BitCast(bytes_tag, front);
    if (mode == Blend::add) return hn::BitCast(pixels_tag, hn::SaturatedAdd(back_bytes, front_bytes));
    if (mode == Blend::subtract) return hn::BitCast(pixels_tag, hn::SaturatedSub(back_bytes, front_bytes));
    return mode == Blend::multiply ? multiply(back, front) : front;
}

/// For a back that may itself be partly clear.
inline HWY_NOINLINE Pixels blend_soft(Pixels back, Pixels front, Pixels combined) {
    const Pixels front_alpha = hn::ShiftRight<24>(front);
    const Pixels back_alpha = hn::ShiftRight<24>(back);
    const Pixels full = hn::Set(pixels_tag, 255);
    const Pixels alpha = hn::Add(front_alpha, multiply(back_alpha, hn::Sub(full, front_alpha)));
    // Whole numbers this small divide exactly in floating point, on every CPU.
    const auto real = [](Pixels value) HWY_ATTR { return hn::ConvertTo(floats_tag, hn::BitCast(ints_tag, value)); };
    const auto share = hn::Div(real(hn::Add(hn::Mul(front_alpha, full), hn::ShiftRight<1>(alpha))),
                               real(hn::Max(alpha, hn::Set(pixels_tag, 1))));
    const Pixels color =
        lerp(back, lerp(front, combined, back_alpha), hn::BitCast(pixels_tag, hn::ConvertTo(ints_tag, share)));
    return hn::Or(hn::AndNot(splat(black), color), hn::ShiftLeft<24>(alpha));
}

template <Blend mode>
HWY_INLINE Pixels blend(Pixels back, Pixels front, bool opaque_back, const std::uint8_t* table = nullptr) {
    const Pixels combined = combine<mode>(back, front, table);
    const Pixels alpha = hn::ShiftRight<24>(front);
    const auto clear = hn::Eq(alpha, hn::Zero(pixels_tag));
    const bool hard = hn::AllTrue(pixels_tag, hn::Or(clear, hn::Eq(alpha, hn::Set(pixels_tag, 255))));
    if (hard && (opaque_back || mode == Blend::normal))
        return hn::IfThenElse(clear, back, hn::Or(combined, splat(black)));
    return opaque_back ? hn::Or(lerp(back, combined, alpha), splat(black)) : blend_soft(back, front, combined);
}

template <Blend mode>
HWY_NOINLINE void blend_span_as(Color* line, const Color* from, Span span, Color shade, bool opaque_back,
                                const std::uint8_t* table = nullptr) {
    for (int x = span.begin & -pixel_lanes; x < span.end; x += pixel_lanes) {
        Pixels front = load(from + (x - span.begin));
        if (x < span.begin || x + pixel_lanes > span.end) {
            const Ints xs = hn::Iota(ints_tag, x);
            const auto inside =
                hn::AndNot(hn::Lt(xs, hn::Set(ints_tag, span.begin)), hn::Lt(xs, hn::Set(ints_tag, span.end)));
            front = hn::IfThenElseZero(hn::RebindMask(pixels_tag, inside), front);
        }
        if (shade != white) front = multiply(front, splat(shade));
        store(blend<mode>(load(line + x), front, opaque_back, table), line + x);
    }
}

/// Blends colours onto a span of the line, which is a whole number of vectors long. `from` is the span's first.
inline HWY_NOINLINE void blend_span(Color* line, const Color* from, Span span, Style style, bool opaque_back,
                                    const Vram& vram) {
    switch (style.blend) {
        case Blend::normal:
            break;
        case Blend::add:
            return blend_span_as<Blend::add>(line, from, span, style.shade, opaque_back);
        case Blend::subtract:
            return blend_span_as<Blend::subtract>(line, from, span, style.shade, opaque_back);
        case Blend::multiply:
            return blend_span_as<Blend::multiply>(line, from, span, style.shade, opaque_back);
        case Blend::screen:
            return blend_span_as<Blend::screen>(line, from, span, style.shade, opaque_back);
        default:
            if (const std::uint8_t* table = blend_table(vram, style.blend)) {
                return blend_span_as<Blend::custom>(line, from, span, style.shade, opaque_back, table);
            }
    }
    blend_span_as<Blend::normal>(line, from, span, style.shade, opaque_back);
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
