#include "transport/playhead.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "console/crashes.hpp"
#include "history/report/names.hpp"

namespace hblank {

using Stage = Cursor::Stage;

Playhead::Playhead(std::shared_ptr<Console> console, PlayRules& rules)
    : console_(std::move(console)), rules_(rules), cursor_(newest()) {
    console_->on_breakpoint = [this](std::string_view message, CodePlace place) {
        if (stop_ || !history_) return;
        stop_ = {
            fmt::format("breakpoint() at {}{}{}", history::place_text(place), message.empty() ? "" : ": ", message)};
    };
}

Playhead::~Playhead() { console_->on_breakpoint = nullptr; }

Cursor Playhead::newest() const {
    const Rom& rom = console_->rom();
    if (rom.line() > 0) return {rom.frame(), rom.line() - 1, Stage::drawn};
    if (rom.in_frame() || rom.frame() == 0) return {rom.frame(), 0, Stage::before};
    return {rom.frame() - 1, rom.height() - 1, Stage::whole};
}

void Playhead::keep_history(const history::HistoryLimits& limits) {
    Rom& rom = console_->rom();
    if (rom.in_frame()) run_console([&] { console_->step_frame(); });
    // An error may be in the drawing itself, so the rest goes undrawn.
    while (rom.in_frame() && !crash_) run_console([&] { console_->seek(rom.frame() + 1); });
    if (crash_) return drop_history();
    history_.emplace(rom, limits);
    if (!begin_live_frame()) return drop_history();
    cursor_ = newest();
    check_writes(history::vblank_line);
    check_position();
}

void Playhead::drop_history() {
    history_.reset();
    cursor_ = newest();
}

void Playhead::step_line() {
    stop_.reset();
    if (cursor_.stage == Stage::whole) cursor_.stage = Stage::drawn;
    advance(false);
}

void Playhead::step_line_back() {
    if (!history_) return;
    stop_.reset();
    if (cursor_.line > 0) {
        cursor_ = {cursor_.frame, cursor_.line - 1, Stage::drawn};
    } else if (cursor_.frame > history_->first_frame()) {
        --cursor_.frame;
        cursor_ = {cursor_.frame, last_line(), Stage::drawn};
    } else {
        cursor_.stage = Stage::before;
    }
}

void Playhead::finish_frame(const std::function<bool()>& draws) {
    stop_.reset();
    if (!history_) {
        // Nothing looks at single lines, so the console can take them all at once.
        const int next = console_->rom().frame() + 1;
        if (begin_live_frame() && !stop_) {
            const bool draw = draws();
            run_console([&] { draw ? console_->step_frame() : console_->seek(next); });
        }
        cursor_ = newest();
        return;
    }
    const int selected = cursor_.line;
    do {
        if (!advance(true)) return;
    } while (cursor_.line < last_line());
    cursor_ = {cursor_.frame, std::min(selected, last_line()), Stage::whole};
}

void Playhead::run_lines(int count) {
    stop_.reset();
    while (count > 0 && advance(true)) --count;
}

void Playhead::run_to_line(int line) {
    stop_.reset();
    if (cursor_.stage == Stage::whole) cursor_.stage = Stage::drawn;
    while (advance(true) && cursor_.line != std::clamp(line, 0, last_line())) {
    }
}

void Playhead::select_line(int line) {
    line = std::clamp(line, 0, last_line());
    if (line >= lines_recorded()) return run_to_line(line);
    stop_.reset();
    cursor_.line = line;
    if (cursor_.stage == Stage::before) cursor_.stage = Stage::drawn;
}

void Playhead::seek(int frame) {
    if (!history_) return;
    stop_.reset();
    cursor_.frame = std::clamp(frame, history_->first_frame(), history_->last_frame());
    const history::FrameSummary& summary = history_->summary(cursor_.frame);
    cursor_.line = std::clamp(summary.lines_drawn - 1, 0, cursor_.line);
    cursor_.stage = summary.lines_drawn == 0 ? Stage::before : Stage::drawn;
    if (summary.complete()) cursor_.stage = Stage::whole;
}

void Playhead::catch_up(const Cursor& target) {
    const auto failed = [this] { return stop_ && stop_->is_error; };
    const auto arrived = [&] {
        if (cursor_.frame != target.frame) return cursor_.frame > target.frame;
        const int line = target.stage == Stage::whole ? last_line() : std::min(target.line, last_line());
        const bool far_enough = cursor_.stage != Stage::before || target.stage == Stage::before;
        return cursor_.stage == Stage::whole || cursor_.line > line || (cursor_.line == line && far_enough);
    };
    while (!failed() && !arrived()) {
        stop_.reset();
        cursor_.stage == Stage::before ? advance(false) : approach_next_line(false);
    }
    if (failed() || !history_ || target.frame < 0) return;
    seek(target.frame);
    if (cursor_.frame == target.frame) cursor_ = {target.frame, std::min(target.line, last_line()), target.stage};
}

void Playhead::wind_to(int frame) {
    run_console([&] { console_->run_to(frame); });
    cursor_ = newest();
}

/// The only place where game code runs. Returns whether it went well.
bool Playhead::run_console(const std::function<void()>& step) {
    if (crash_) {
        stop_ = crash_;
        return false;
    }
    try {
        rules_.outlives_crashes ? outlive_crash(step) : step();
        return true;
    } catch (const Crash& crash) {
        stop_ = crash_ = {crash.what(), true};
        keep_for_ever(console_);
    } catch (const Error& error) {
        stop_ = {error.what(), true};
    }
    return false;
}

/// Draws the next line, and returns whether to go on.
bool Playhead::advance(bool use_breakpoints) {
    if (cursor_.stage != Stage::before && !approach_next_line(use_breakpoints)) return false;
    if (cursor_.line >= lines_recorded()) {
        if (!begin_live_frame() || stop_ || !run_console([this] { console_->step_line(); })) return false;
    }
    cursor_.stage = Stage::drawn;
    if (use_breakpoints) check_writes(cursor_.line);
    return !stop_;
}

bool Playhead::approach_next_line(bool use_breakpoints) {
    if (cursor_.stage == Stage::drawn && cursor_.line < last_line()) {
        cursor_ = {cursor_.frame, cursor_.line + 1, Stage::before};
    } else {
        const bool recorded = history_ && cursor_.frame < history_->last_frame();
        if (!recorded && !begin_live_frame()) return false;
        cursor_ = {cursor_.frame + 1, 0, Stage::before};
        if (use_breakpoints) check_writes(history::vblank_line);
    }
    if (use_breakpoints) check_position();
    return !stop_;
}

/// Unless one is under way. A VBLANK that throws still ends, so this fails only after a crash.
bool Playhead::begin_live_frame() {
    if (!console_->rom().in_frame()) console_->hold(rules_.read_pads());
    while (!console_->rom().in_frame()) {
        if (!run_console([this] { console_->begin_frame(); }) && crash_) return false;
    }
    return true;
}

void Playhead::check_writes(int line) {
    for (history::Breakpoint& breakpoint : rules_.breakpoints) {
        if (stop_ || !history_) return;
        const Ppu& names = history_->names(cursor_.frame);
        breakpoint.follow(names, cursor_.frame);
        const history::Event* event = breakpoint.stops_at_write(history_->record(cursor_.frame), line);
        if (event == nullptr) continue;
        const auto text = [&](std::int64_t value) { return history::value_text(names, event->write.address, value); };
        stop_ = {fmt::format("Breakpoint {}: {} changed it from {} to {}", breakpoint.text(),
                             history_->cause_text(cursor_.frame, event->cause), text(event->write.before),
                             text(event->write.after))};
    }
}

void Playhead::check_position() {
    for (const history::Breakpoint& breakpoint : rules_.breakpoints) {
        if (stop_ || !history_) return;
        if (breakpoint.stops_before(cursor_.frame, cursor_.line)) stop_ = {"Breakpoint " + breakpoint.text()};
    }
}

int Playhead::last_line() const {
    return (history_ ? history_->summary(cursor_.frame).size.height : console_->rom().height()) - 1;
}

}  // namespace hblank
