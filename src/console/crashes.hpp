#pragma once

#include <functional>
#include <memory>

#include "hblank/console.hpp"

// Game code that crashes or never returns: naming it, and going on without it.
namespace hblank {

/// If a ROM crashes on this thread, its handler, frame and line go to standard error.
void report_crashes();

/// The same, once, for a ROM on any thread that spends seconds on one line, one VBLANK or its constructor.
void report_endless_loops();

/// Under outlive_crash(), code that spends so many seconds of CPU time there counts as crashed.
inline constexpr int seconds_until_given_up = 10;

/// what() names the code. The ROM can still be read, but must be neither stepped nor destroyed.
class Crash : public Error {
public:
    using Error::Error;
};

/// Runs `work`, and turns a crash of game code in it into a Crash.
void outlive_crash(const std::function<void()>& work);

/// For a console that has crashed.
void keep_for_ever(std::shared_ptr<Console> console);

}  // namespace hblank
