#pragma once

#include <optional>
#include <string>

#include "hblank/console.hpp"
#include "history/breakpoint.hpp"

namespace hblank::history {

/// The selected line, and how much of its frame is on show.
struct Cursor {
    enum class Stage : std::uint8_t {
        before,  ///< The line is not drawn yet.
        drawn,   ///< It has just been drawn.
        whole,   ///< The whole frame is drawn.
    };

    int frame = 0;
    int line = 0;
    Stage stage = Stage::before;

    friend bool operator==(const Cursor&, const Cursor&) = default;
};

/// Why the last move ended early.
struct Stop {
    std::string message;
    bool is_error = false;
};

/// Moves a cursor through time. Over the past it runs no game code; past the end of history it steps the console.
/// All moves but single lines and moves back honour the breakpoints.
class Stepper {
public:
    /// Finishes any frame under way, then begins and records the next. Both arguments must outlive it.
    Stepper(Console& console, const Breakpoints& breakpoints, const HistoryLimits& limits = {});
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    ~Stepper();

    History& history() { return *history_; }
    const Cursor& cursor() const { return cursor_; }
    const std::optional<Stop>& stop() const { return stop_; }
    /// The end of the record.
    Cursor newest() const;

    void step_line();
    void step_line_back();
    /// Finishes the frame on show or, if it is whole, plays the next. The selected line stays.
    void step_frame();
    void step_frame_back();
    void run_lines(int count);
    /// Until that line is next drawn.
    void run_to_line(int line);
    /// In the frame on show. If the console has not got that far, it runs there.
    void select_line(int line);
    /// To a recorded frame, whole if it can be. The selected line stays.
    void seek(int frame);
    /// To that place, running the console there if need be, through any breakpoint. Only an error stops it.
    void catch_up(const Cursor& target);

private:
    template <class Step>
    bool guarded(Step step);
    bool advance(bool use_breakpoints);
    bool approach_next_line(bool use_breakpoints);
    void begin_live_frame();
    void check_writes(int line);
    void check_position();
    int last_line() const { return history_->summary(cursor_.frame).size.height - 1; }

    Console& console_;
    const Breakpoints& breakpoints_;
    std::optional<History> history_;
    Cursor cursor_;
    std::optional<Stop> stop_;
};

}  // namespace hblank::history
