#include "assets/aseprite/modes.hpp"

#include <algorithm>
#include <array>

#include "base/arithmetic.hpp"

namespace hblank::assets::aseprite {
namespace {

// The modes that take a colour as a whole are those of PDF. Channels go from 0 to 1.
using Channels = std::array<double, 3>;

Channels channels_of(Color color) { return {color.r / 255.0, color.g / 255.0, color.b / 255.0}; }
double luminosity(const Channels& color) { return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]; }
double saturation(const Channels& color) { return std::ranges::max(color) - std::ranges::min(color); }

/// An `early` Aseprite passed over the first of two neighbouring channels that tie for the least.
Channels with_saturation(const Channels& given, double wanted, bool early) {
    Channels color = given;
    const double least = std::ranges::min(color);
    const double range = saturation(color);
    for (double& channel : color) channel = range > 0 ? (channel - least) * wanted / range : 0;
    for (std::size_t i = 0; early && i < 2; ++i) {
        if (given[i] != least || given[i + 1] != least) continue;
        color[i] = least;
        break;
    }
    return color;
}

/// A colour that this would take out of range moves towards grey instead.
Color with_luminosity(Channels color, double wanted) {
    const double change = wanted - luminosity(color);
    for (double& channel : color) channel += change;
    const auto [least, most] = std::ranges::minmax(color);
    for (double& channel : color) {
        if (least < 0) channel = wanted + (channel - wanted) * wanted / (wanted - least);
        if (most > 1 && most > wanted) channel = wanted + (channel - wanted) * (1 - wanted) / (most - wanted);
    }
    return rgb(static_cast<int>(255 * color[0]), static_cast<int>(255 * color[1]), static_cast<int>(255 * color[2]));
}

Color combine_whole(const Channels& back, const Channels& front, Mode mode) {
    const bool early = mode > Mode::divide;
    if (mode == Mode::hue || mode == Mode::early_hue)
        return with_luminosity(with_saturation(front, saturation(back), early), luminosity(back));
    if (mode == Mode::saturation || early)
        return with_luminosity(with_saturation(back, saturation(front), early), luminosity(back));
    return mode == Mode::color ? with_luminosity(front, luminosity(back)) : with_luminosity(back, luminosity(front));
}

/// Of two opaque colours.
Color combine(Color back, Color front, Mode mode) {
    if (takes_whole_color(mode)) return combine_whole(channels_of(back), channels_of(front), mode);
    if (mode != Mode::divide) return hblank::blend(back, front, nearest_blend(mode));
    // Dodging divides by the inverse.
    return hblank::blend(back, rgb(255 - front.r, 255 - front.g, 255 - front.b), Blend::color_dodge);
}

/// Aseprite rounds towards the colour behind.
Color over(Color back, Color front) {
    const int alpha = front.a + back.a - divide_by_255(back.a * front.a);
    const auto channel = [&](int from, int to) { return from + (to - from) * front.a / alpha; };
    return rgb(channel(back.r, front.r), channel(back.g, front.g), channel(back.b, front.b), alpha);
}

}  // namespace

Blend nearest_blend(Mode mode) {
    using enum Blend;
    static constexpr std::array blends{normal,     multiply,   screen,     overlay,    darken,    lighten, color_dodge,
                                       color_burn, hard_light, soft_light, difference, exclusion, normal,  normal,
                                       normal,     normal,     add,        subtract,   normal};
    return mode > Mode::divide ? normal : blends[static_cast<std::size_t>(mode)];
}

Color blend(Color back, Color front, Mode mode) {
    if (front.a == 0) return back;
    if (back.a == 0 || (front.a == 255 && mode == Mode::normal)) return front;
    const Color plain = over(back, front);
    if (mode == Mode::normal) return plain;
    Color combined = combine({back.r, back.g, back.b}, {front.r, front.g, front.b}, mode);
    combined.a = front.a;
    const Color blended = over(back, combined);
    return lerp(lerp(plain, blended, back.a), blended, divide_by_255(back.a * front.a));
}

}  // namespace hblank::assets::aseprite
