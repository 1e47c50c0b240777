#include "window/pacer.hpp"

#include <algorithm>
#include <cmath>

#include "hblank/geometry.hpp"

namespace hblank {

namespace {

// All in steps.
constexpr double longest_catch_up = 6;
constexpr double refresh_jitter = 0.15;
constexpr double forgiven_each_refresh = 0.003;

}  // namespace

int Pacer::steps(Seconds now) {
    const double elapsed = (now - last_).count() * frames_per_second;
    last_ = now;
    owed_ += elapsed;
    if (owed_ > longest_catch_up) owed_ = 1;

    // Rounding leaves half a step of slack either way, so jitter never gives a refresh no step and the next two.
    const int due = static_cast<int>(std::floor(owed_ + 0.5));
    owed_ -= due;

    const bool paced_by_display = stepped_ && std::abs(elapsed - 1) < refresh_jitter;
    if (paced_by_display) owed_ -= std::clamp(owed_, -forgiven_each_refresh, forgiven_each_refresh);
    stepped_ = due > 0;
    return due;
}

Pacer::Seconds Pacer::until_next() const { return Seconds((1 - owed_) / frames_per_second); }

}  // namespace hblank
