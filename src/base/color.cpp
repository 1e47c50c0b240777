#include "hblank/color.hpp"

#include "base/arithmetic.hpp"

namespace hblank {
namespace {

Color combine(Color back, Color front, Blend mode) {
    switch (mode) {
        case Blend::add:
            return rgb(back.r + front.r, back.g + front.g, back.b + front.b);
        case Blend::subtract:
            return rgb(back.r - front.r, back.g - front.g, back.b - front.b);
        case Blend::multiply:
            return multiply(back, front);
        default:
            return front;
    }
}

}  // namespace

Color mix(Color from, Color to, double amount) { return lerp(from, to, weight_of(amount)); }

Color blend(Color back, Color front, Blend mode) { return blend_combined(back, front, combine(back, front, mode)); }

Color blend_combined(Color back, Color front, Color combined) {
    if (front.a == 0) return back;
    // Where the back is clear there is nothing to combine with, so the front keeps its own colour.
    combined = lerp(front, combined, back.a);
    const int alpha = front.a + divide_by_255(back.a * (255 - front.a));
    Color result = lerp(back, combined, (front.a * 255 + alpha / 2) / alpha);
    result.a = static_cast<std::uint8_t>(alpha);
    return result;
}

}  // namespace hblank
