#include "window/pacer.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <vector>

using namespace hblank;
using Seconds = Pacer::Seconds;

namespace {

/// The steps that each refresh shows, when the main loop runs on a fake clock that wakes up to 2 ms late.
/// Presenting waits for the next refresh, unless `vsync` is false.
std::vector<int> play(double hertz, double seconds, bool vsync = true) {
    std::mt19937 random(1);
    std::uniform_real_distribution lateness(0.0, 0.002);
    std::vector<int> shown(static_cast<std::size_t>(seconds * hertz));
    Pacer pacer(Seconds(0));
    for (double now = 0;; now += lateness(random)) {
        const int steps = pacer.steps(Seconds(now));
        const auto refresh = static_cast<std::size_t>(now * hertz);
        if (refresh >= shown.size()) return shown;
        shown[refresh] += steps;
        if (steps == 0) now += pacer.until_next().count();
        if (steps > 0 && vsync) now = static_cast<double>(refresh + 1) / hertz + 1e-9;
    }
}

int total(const std::vector<int>& steps) { return std::accumulate(steps.begin(), steps.end(), 0); }

}  // namespace

TEST_CASE("the game takes 60 steps a second on any display") {
    for (const double hertz : {30, 50, 60, 75, 120, 144, 240}) {
        CAPTURE(hertz);
        CHECK(std::abs(total(play(hertz, 100)) - 6000) <= 3);
    }
}

TEST_CASE("it takes 60 steps a second when presenting does not wait") {
    CHECK(std::abs(total(play(60, 100, false)) - 6000) <= 2);
}

TEST_CASE("every refresh of a 59.94 Hz display shows exactly one step") {
    const std::vector<int> shown = play(60000.0 / 1001, 600);
    CHECK(std::ranges::count(shown, 1) == std::ssize(shown));
}

TEST_CASE("the game does not race after a stall") {
    Pacer pacer(Seconds(0));
    pacer.steps(Seconds(0));
    for (int refresh = 0; refresh < 60; ++refresh) CHECK(pacer.steps(Seconds(3 + refresh / 60.0)) == 1);
}
