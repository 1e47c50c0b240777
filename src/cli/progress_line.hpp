#pragma once

#include <chrono>
#include <string>

namespace hblank::cli {

/// A line on a terminal that is rewritten as a long job goes on. A short job, or a pipe, shows nothing.
class ProgressLine {
public:
    explicit ProgressLine(std::string job);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    /// A count that goes down starts another pass.
    void show(int done, int total);
    void clear();

private:
    std::string job_;
    bool watched_;
    bool showing_ = false;
    int pass_ = 1;
    int done_ = -1;
    std::chrono::steady_clock::time_point next_update_;
};

}  // namespace hblank::cli
