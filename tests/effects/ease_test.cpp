#include "hblank/ease.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <vector>

using namespace hblank;

namespace {

struct Known {
    std::string_view name;
    double at_30_percent;
    double at_85_percent;
};

/// From a separate implementation of DOTween's formulas, in Python.
const std::vector<Known> known = {
    {"Linear", 0.300000, 0.850000},        {"InSine", 0.108993, 0.766555},     {"OutSine", 0.453990, 0.972370},
    {"InOutSine", 0.206107, 0.945503},     {"InQuad", 0.090000, 0.722500},     {"OutQuad", 0.510000, 0.977500},
    {"InOutQuad", 0.180000, 0.955000},     {"InCubic", 0.027000, 0.614125},    {"OutCubic", 0.657000, 0.996625},
    {"InOutCubic", 0.108000, 0.986500},    {"InQuart", 0.008100, 0.522006},    {"OutQuart", 0.759900, 0.999494},
    {"InOutQuart", 0.064800, 0.995950},    {"InQuint", 0.002430, 0.443705},    {"OutQuint", 0.831930, 0.999924},
    {"InOutQuint", 0.038880, 0.998785},    {"InExpo", 0.007813, 0.353553},     {"OutExpo", 0.875000, 0.997238},
    {"InOutExpo", 0.031250, 0.996094},     {"InCirc", 0.046061, 0.473217},     {"OutCirc", 0.714143, 0.988686},
    {"InOutCirc", 0.100000, 0.976970},     {"InElastic", 0.005408, -0.353553}, {"OutElastic", 0.875000, 0.995326},
    {"InOutElastic", -0.003716, 1.001831}, {"InBack", -0.080200, 0.429716},    {"OutBack", 0.907132, 1.029168},
    {"InOutBack", -0.078833, 1.068240},    {"InBounce", 0.069375, 0.829844},   {"OutBounce", 0.680625, 0.945156},
    {"InOutBounce", 0.045000, 0.965312},   {"Flash", 0.300000, 0.850000},      {"InFlash", 0.090000, 0.722500},
    {"OutFlash", 0.510000, 0.977500},      {"InOutFlash", 0.180000, 0.955000},
};

}  // namespace

TEST_CASE("each of the 35 easings has DOTween's name and values") {
    REQUIRE(ease_names().size() == known.size());
    for (std::size_t i = 0; i < known.size(); ++i) {
        CAPTURE(i);
        CHECK(ease_names()[i].compare(known[i].name) == 0);
        CHECK(std::abs(ease(static_cast<Ease>(i), 0.3) - known[i].at_30_percent) < 1e-6);
        CHECK(std::abs(ease(static_cast<Ease>(i), 0.85) - known[i].at_85_percent) < 1e-6);
    }
}

TEST_CASE("an easing runs from 0 to 1, and only elastic and back overshoot, by less than 1") {
    for (std::size_t i = 0; i < ease_names().size(); ++i) {
        CAPTURE(i);
        const auto curve = static_cast<Ease>(i);
        CHECK(ease(curve, -3) == 0);
        CHECK(ease(curve, NAN) == 0);
        CHECK(ease(curve, 1) == 1);
        double farthest = 0;
        for (int step = 0; step <= 1000; ++step)
            farthest = std::fmax(farthest, std::abs(ease(curve, step / 1000.0) - 0.5));
        CHECK(farthest <= (curve >= Ease::in_elastic && curve <= Ease::in_out_back ? 1.5 : 0.5));
    }
}
