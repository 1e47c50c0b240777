#include "cli/progress_line.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "platform/terminal.hpp"

namespace hblank::cli {

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds first_wait{400};
constexpr std::chrono::milliseconds interval{100};
constexpr const char* erase_line = "\r\x1b[K";

}  // namespace

ProgressLine::ProgressLine(std::string job)
    : job_(std::move(job)), watched_(platform::errors_go_to_terminal()), next_update_(Clock::now() + first_wait) {}

void ProgressLine::show(int done, int total) {
    if (done <= done_) ++pass_;
    done_ = done;
    if (!watched_ || Clock::now() < next_update_) return;
    next_update_ = Clock::now() + interval;
    showing_ = true;
    const std::string pass = pass_ > 1 ? fmt::format(", pass {}", pass_) : "";
    fmt::print(stderr, "{}{}: {}% (frame {} of {}{})", erase_line, job_, done * 100 / total, done + 1, total, pass);
}

void ProgressLine::clear() {
    if (showing_) std::fputs(erase_line, stderr);
    showing_ = false;
}

}  // namespace hblank::cli
