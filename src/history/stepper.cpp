#include "history/stepper.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "history/report/names.hpp"

namespace hblank::history {

using Stage = Cursor::Stage;

template <class Step>
bool Stepper::guarded(Step step) {
    try {
        step();
        return true;
    } catch (const Error& error) {
        stop_ = {error.what(), true};
        return false;
    }
}

Stepper::Stepper(Console& console, const Breakpoints& breakpoints, const HistoryLimits& limits)
    : console_(console), breakpoints_(breakpoints) {
    Rom& rom = console.rom();
    // Undrawn after an error, which may be in the drawing itself.
    if (rom.in_frame()) guarded([&] { console.step_frame(); });
    while (rom.in_frame()) guarded([&] { rom.skip_frame(); });

    history_.emplace(rom, limits);
    console.on_breakpoint = [this](std::string_view message, CodePlace place) {
        if (!stop_)
            stop_ = {fmt::format("breakpoint() at {}{}{}", place_text(place), message.empty() ? "" : ": ", message)};
    };
    begin_live_frame();
    cursor_.frame = rom.frame();
    check_writes(vblank_line);
    check_position();
}

Stepper::~Stepper() { console_.on_breakpoint = nullptr; }

void Stepper::step_line() {
    stop_.reset();
    if (cursor_.stage == Stage::whole) cursor_.stage = Stage::drawn;
    advance(false);
}

void Stepper::step_line_back() {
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

void Stepper::step_frame() {
    stop_.reset();
    const int selected = cursor_.line;
    do {
        if (!advance(true)) return;
    } while (cursor_.line < last_line());
    cursor_ = {cursor_.frame, std::min(selected, last_line()), Stage::whole};
}

void Stepper::step_frame_back() { seek(cursor_.frame - 1); }

void Stepper::run_lines(int count) {
    stop_.reset();
    while (count > 0 && advance(true)) --count;
}

void Stepper::run_to_line(int line) {
    stop_.reset();
    if (cursor_.stage == Stage::whole) cursor_.stage = Stage::drawn;
    while (advance(true) && cursor_.line != std::clamp(line, 0, last_line())) {
    }
}

void Stepper::select_line(int line) {
    line = std::clamp(line, 0, last_line());
    if (line >= history_->summary(cursor_.frame).lines_drawn) {
        run_to_line(line);
        return;
    }
    stop_.reset();
    cursor_.line = line;
    if (cursor_.stage == Stage::before) cursor_.stage = Stage::drawn;
}

void Stepper::seek(int frame) {
    stop_.reset();
    cursor_.frame = std::clamp(frame, history_->first_frame(), history_->last_frame());
    const FrameSummary& summary = history_->summary(cursor_.frame);
    cursor_.line = std::clamp(summary.lines_drawn - 1, 0, cursor_.line);
    cursor_.stage = summary.lines_drawn == 0 ? Stage::before : Stage::drawn;
    if (summary.complete()) cursor_.stage = Stage::whole;
}

Cursor Stepper::newest() const {
    const FrameSummary& summary = history_->summary(history_->last_frame());
    if (summary.lines_drawn == 0) return {summary.number, 0, Stage::before};
    return {summary.number, summary.lines_drawn - 1, summary.complete() ? Stage::whole : Stage::drawn};
}

void Stepper::catch_up(const Cursor& target) {
    const auto failed = [this] { return stop_ && stop_->is_error; };
    const auto arrived = [&] {
        if (cursor_.frame != target.frame) return cursor_.frame > target.frame;
        const int line = target.stage == Stage::whole ? last_line() : std::min(target.line, last_line());
        const bool far_enough = cursor_.stage != Stage::before || target.stage == Stage::before;
        return cursor_.stage == Stage::whole || cursor_.line > line || (cursor_.line == line && far_enough);
    };
    while (!failed() && !arrived()) {
        stop_.reset();
        if (cursor_.stage == Stage::before) {
            advance(false);
        } else {
            approach_next_line(false);
        }
    }
    if (failed()) return;
    seek(target.frame);
    if (cursor_.frame == target.frame) cursor_ = {target.frame, std::min(target.line, last_line()), target.stage};
}

/// Draws the next line, and returns whether to go on.
bool Stepper::advance(bool use_breakpoints) {
    if (cursor_.stage != Stage::before && !approach_next_line(use_breakpoints)) return false;
    const bool recorded = cursor_.line < history_->summary(cursor_.frame).lines_drawn;
    if (!recorded && !guarded([this] { console_.step_line(); })) return false;
    cursor_.stage = Stage::drawn;
    if (use_breakpoints) check_writes(cursor_.line);
    return !stop_;
}

bool Stepper::approach_next_line(bool use_breakpoints) {
    if (cursor_.stage == Stage::drawn && cursor_.line < last_line()) {
        cursor_ = {cursor_.frame, cursor_.line + 1, Stage::before};
    } else {
        if (cursor_.frame == history_->last_frame()) begin_live_frame();
        cursor_ = {cursor_.frame + 1, 0, Stage::before};
        if (use_breakpoints) check_writes(vblank_line);
    }
    if (use_breakpoints) check_position();
    return !stop_;
}

void Stepper::begin_live_frame() {
    guarded([this] { console_.begin_frame(); });
    if (!console_.rom().in_frame()) console_.rom().begin_frame();
}

void Stepper::check_writes(int line) {
    for (const Breakpoint& breakpoint : breakpoints_) {
        const Event* event = stop_ ? nullptr : breakpoint.stops_at_write(history_->record(cursor_.frame), line);
        if (event == nullptr) continue;
        const auto& [address, before, after, builds_on] = event->write;
        const Vram& vram = history_->live();
        stop_ = {fmt::format("Breakpoint {}: {} changed it from {} to {}", breakpoint.text(),
                             history_->cause_name(event->cause), value_text(vram, address, before),
                             value_text(vram, address, after))};
    }
}

void Stepper::check_position() {
    for (const Breakpoint& breakpoint : breakpoints_) {
        if (!stop_ && breakpoint.stops_before(cursor_.frame, cursor_.line)) stop_ = {"Breakpoint " + breakpoint.text()};
    }
}

}  // namespace hblank::history
