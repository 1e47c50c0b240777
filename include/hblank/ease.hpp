#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace hblank {

/// The easing curves of Unity's DOTween, with its default constants.
enum class Ease : std::uint8_t {
    // clang-format off
    linear,
    in_sine,    out_sine,    in_out_sine,
    in_quad,    out_quad,    in_out_quad,
    in_cubic,   out_cubic,   in_out_cubic,
    in_quart,   out_quart,   in_out_quart,
    in_quint,   out_quint,   in_out_quint,
    in_expo,    out_expo,    in_out_expo,
    in_circ,    out_circ,    in_out_circ,
    in_elastic, out_elastic, in_out_elastic,
    in_back,    out_back,    in_out_back,
    in_bounce,  out_bounce,  in_out_bounce,
    flash, in_flash, out_flash, in_out_flash,
    // clang-format on
};

/// DOTween's names, such as "InOutSine", in the order of Ease.
std::span<const std::string_view> ease_names();

std::string_view ease_name(Ease curve);

/// The one after it, round and round.
Ease next(Ease curve);

/// 0 up to t = 0, and 1 from t = 1. In between, the elastic and back curves leave that range by less than 1.
double ease(Ease curve, double t);

}  // namespace hblank
