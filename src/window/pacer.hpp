#pragma once

#include <chrono>

namespace hblank {

/// Turns the time into game steps, 60 a second, whatever the display does.
/// A display within 0.3% of 60 Hz gets exactly one step a refresh. Time lost in a stall is given up.
class Pacer {
public:
    using Seconds = std::chrono::duration<double>;

    explicit Pacer(Seconds now) : last_(now) {}

    /// How many steps to run now.
    int steps(Seconds now);
    /// How long the caller can sleep after steps() gave none.
    Seconds until_next() const;

private:
    Seconds last_;
    double owed_ = 1;  ///< In steps.
    bool stepped_ = false;
};

}  // namespace hblank
