#include "hblank/ease.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "effects/choices.hpp"

namespace hblank {
namespace {

using std::numbers::pi;

// clang-format off
constexpr std::array<std::string_view, 35> names = {
    "Linear",
    "InSine",    "OutSine",    "InOutSine",
    "InQuad",    "OutQuad",    "InOutQuad",
    "InCubic",   "OutCubic",   "InOutCubic",
    "InQuart",   "OutQuart",   "InOutQuart",
    "InQuint",   "OutQuint",   "InOutQuint",
    "InExpo",    "OutExpo",    "InOutExpo",
    "InCirc",    "OutCirc",    "InOutCirc",
    "InElastic", "OutElastic", "InOutElastic",
    "InBack",    "OutBack",    "InOutBack",
    "InBounce",  "OutBounce",  "InOutBounce",
    "Flash", "InFlash", "OutFlash", "InOutFlash",
};
// clang-format on

/// In the order of Ease, where each has three curves.
enum class Family : std::uint8_t { sine, quad, cubic, quart, quint, expo, circ, elastic, back, bounce };

/// DOTween's one constant: the overshoot of Back and the amplitude of Elastic.
constexpr double overshoot = 1.70158;

struct Constants {
    double back;
    double elastic_period;
};
constexpr Constants one_way{overshoot, 0.3};
constexpr Constants in_and_out{overshoot * 1.525, 0.45};

/// A sine that dies away from t = 0, where it is `sign`.
double ringing(double t, double period, double sign) {
    return overshoot * std::exp2(-10 * t) * std::sin(2 * pi * t / period + sign * std::asin(1 / overshoot));
}

/// The height of a ball dropped from 1. It lands at 4, 8, 10 and 11 elevenths.
double ball(double t) {
    const double now = 11 * t;
    const auto arc = [now](double from, double to) { return (now - from) * (to - now) / 16; };
    if (now <= 4) return arc(-4, 4);
    if (now <= 8) return arc(4, 8);
    return now <= 10 ? arc(8, 10) : arc(10, 11);
}

double ease_in(Family family, double t, Constants constants) {
    switch (family) {
        case Family::sine:
            return 1 - std::cos(t * pi / 2);
        case Family::quad:
            return t * t;
        case Family::cubic:
            return t * t * t;
        case Family::quart:
            return t * t * t * t;
        case Family::quint:
            return t * t * t * t * t;
        case Family::expo:
            return std::exp2(10 * (t - 1));
        case Family::circ:
            return 1 - std::sqrt(1 - t * t);
        case Family::elastic:
            return ringing(1 - t, constants.elastic_period, 1);
        case Family::back:
            return t * t * (t - constants.back * (1 - t));
        case Family::bounce:
            return ball(1 - t);
    }
    return t;
}

double ease_out(Family family, double t, Constants constants) {
    if (family == Family::elastic) return 1 + ringing(t, constants.elastic_period, -1);
    return 1 - ease_in(family, 1 - t, constants);
}

}  // namespace

std::span<const std::string_view> ease_names() { return names; }

std::string_view ease_name(Ease curve) { return names[checked_choice("ease", curve, Ease::in_out_flash)]; }

Ease next(Ease curve) { return curve == Ease::in_out_flash ? Ease::linear : Ease(static_cast<int>(curve) + 1); }

double ease(Ease curve, double t) {
    checked_choice("ease", curve, Ease::in_out_flash);
    if (!(t > 0)) return 0;
    if (t >= 1) return 1;
    if (curve == Ease::linear || curve == Ease::flash) return t;

    // With DOTween's default count of one leg, the other three flashes are the quadratic curves.
    const bool flash = curve > Ease::flash;
    const int place = static_cast<int>(curve) - static_cast<int>(flash ? Ease::in_flash : Ease::in_sine);
    const Family family = flash ? Family::quad : static_cast<Family>(place / 3);
    if (place % 3 == 0) return ease_in(family, t, one_way);
    if (place % 3 == 1) return ease_out(family, t, one_way);
    return t < 0.5 ? ease_in(family, 2 * t, in_and_out) / 2 : (1 + ease_out(family, 2 * t - 1, in_and_out)) / 2;
}

}  // namespace hblank
