#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "hblank/console.hpp"
#include "history/breakpoint.hpp"
#include "history/cursor.hpp"

namespace hblank {

using history::Cursor;

/// Why the last move ended early.
struct Stop {
    std::string message;
    bool is_error = false;
};

/// What a playhead is told by its owner, who may change it between moves.
struct PlayRules {
    history::Breakpoints breakpoints;  ///< They count only while there is a history.
    std::function<Input()> read_pads = [] { return Input{}; };
    bool outlives_crashes = false;  ///< If not, a ROM that crashes ends the program.
};

/// The transport's place in one console's time. Over the history it runs no game code; past the end, or with no
/// history, it steps the console. All moves but single lines and moves back honour the breakpoints.
class Playhead {
public:
    /// It starts where the console's beam is, with no history. The rules must outlive it.
    Playhead(std::shared_ptr<Console> console, PlayRules& rules);
    Playhead(const Playhead&) = delete;
    Playhead& operator=(const Playhead&) = delete;
    ~Playhead();

    Console& console() { return *console_; }
    const Cursor& cursor() const { return cursor_; }
    /// Where the console's beam is.
    Cursor newest() const;
    const std::optional<Stop>& stop() const { return stop_; }
    void clear_stop() { stop_.reset(); }

    /// Null unless one is kept. It holds at least the cursor's frame.
    history::History* history() { return history_ ? &*history_ : nullptr; }
    /// Finishes any frame under way, then begins and records the next.
    void keep_history(const history::HistoryLimits& limits = {});
    void drop_history();

    void step_line();
    void step_line_back();
    /// Finishes the frame on show or, if it is whole, plays the next. The selected line stays.
    void step_frame() {
        finish_frame([] { return true; });
    }
    /// The same. With no history, it asks after VBLANK whether to draw the pixels.
    void finish_frame(const std::function<bool()>& draws);
    void step_frame_back() { seek(cursor_.frame - 1); }
    void run_lines(int count);
    /// Until that line is next drawn.
    void run_to_line(int line);
    /// In the frame on show. If the console has not got that far, it runs there.
    void select_line(int line);
    /// To the nearest recorded frame, whole if it can be. The selected line stays.
    void seek(int frame);
    /// To that place, running the console there if need be, through any breakpoint. Only an error stops it.
    void catch_up(const Cursor& target);
    /// With no history: runs on quickly until that frame is about to begin.
    void wind_to(int frame);

private:
    bool run_console(const std::function<void()>& step);
    bool advance(bool use_breakpoints);
    bool approach_next_line(bool use_breakpoints);
    bool begin_live_frame();
    void check_writes(int line);
    void check_position();
    int lines_recorded() const { return history_ ? history_->summary(cursor_.frame).lines_drawn : 0; }
    int last_line() const;

    std::shared_ptr<Console> console_;
    PlayRules& rules_;
    std::optional<history::History> history_;
    Cursor cursor_;
    std::optional<Stop> stop_;
    std::optional<Stop> crash_;  ///< After one, the console is never stepped again.
};

}  // namespace hblank
