#include "hblank/color.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"

namespace hblank {
namespace {

int screen_channel(int back, int front) { return 255 - divide_by_255((255 - back) * (255 - front)); }

int hard_light_channel(int back, int front) {
    return front < 128 ? divide_by_255(back * 2 * front) : screen_channel(back, 2 * front - 255);
}

int dodge_channel(int back, int front) {
    if (back == 0) return 0;
    const int room = 255 - front;
    return back >= room ? 255 : (back * 255 + room / 2) / room;
}

int soft_light_channel(int back, int front) {
    if (front < 128) return back - ((255 - 2 * front) * back * (255 - back) + 255 * 255 / 2) / (255 * 255);
    // The square root of a whole number is the same on every CPU.
    const int lightest = 4 * back <= 255 ? ((16 * back - 12 * 255) * back + 4 * 255 * 255) * back / (255 * 255)
                                         : static_cast<int>(std::sqrt(back * 255));
    return back + divide_by_255((2 * front - 255) * (lightest - back));
}

/// One channel of two opaque colours. This is the definition of each mode.
int combine_channel(int back, int front, Blend mode) {
    switch (mode) {
        case Blend::add:
            return back + front;
        case Blend::subtract:
            return back - front;
        case Blend::multiply:
            return divide_by_255(back * front);
        case Blend::screen:
            return screen_channel(back, front);
        case Blend::overlay:
            return hard_light_channel(front, back);  // NOLINT(readability-suspicious-call-argument)
        case Blend::darken:
            return std::min(back, front);
        case Blend::lighten:
            return std::max(back, front);
        case Blend::color_dodge:
            return dodge_channel(back, front);
        case Blend::color_burn:
            return 255 - dodge_channel(255 - back, 255 - front);
        case Blend::hard_light:
            return hard_light_channel(back, front);
        case Blend::soft_light:
            return soft_light_channel(back, front);
        case Blend::difference:
            return std::max(back, front) - std::min(back, front);
        case Blend::exclusion:
            return divide_by_255(back * (255 - front) + front * (255 - back));
        default:
            return front;
    }
}

}  // namespace

Color mix(Color from, Color to, double amount) { return lerp(from, to, weight_of(amount)); }

Color blend(Color back, Color front, Blend mode) {
    if (mode == Blend::normal) return blend_combined(back, front, front);
    const auto channel = [&](std::uint8_t Color::* part) { return combine_channel(back.*part, front.*part, mode); };
    return blend_combined(back, front, rgb(channel(&Color::r), channel(&Color::g), channel(&Color::b)));
}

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
