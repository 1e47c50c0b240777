#include "transport/transport.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "console/scene_call.hpp"

namespace hblank {
namespace {

/// How much history there is to step back into, after a cue and after a reload.
constexpr int frames_before_cue = 10 * frames_per_second;
constexpr int frames_before_reload = frames_per_second;

class ScrollReader : private Observer {
public:
    ScrollReader(Ppu& ppu, std::vector<Scroll>& scrolls) : ppu_(ppu), scrolls_(scrolls) { ppu.set_observer(this); }
    ~ScrollReader() override { ppu_.set_observer(nullptr); }

private:
    void on_line(int line) override {
        scrolls_.clear();
        for (const Plane& plane : ppu_.planes()) {
            if (!plane.visible || !plane.lines.contains(line)) continue;
            scrolls_.push_back({plane.name, {plane.scroll_x, plane.scroll_y}});
        }
    }

    Ppu& ppu_;
    std::vector<Scroll>& scrolls_;
};

/// A history is the PPU's one observer, and has the scrolls itself.
void move_and_read(Playhead& playhead, const Transport::Move& how, std::vector<Scroll>& scrolls) {
    std::optional<ScrollReader> reader;
    if (playhead.history() == nullptr) reader.emplace(playhead.console().rom(), scrolls);
    how(playhead);
}

void go_to(Playhead& playhead, const Cursor& place, std::optional<int> frames_kept, std::vector<Scroll>& scrolls) {
    playhead.wind_to(place.frame - frames_kept.value_or(0));
    if (frames_kept) playhead.keep_history();
    move_and_read(playhead, [&](Playhead& head) { head.catch_up(place); }, scrolls);
}

bool has_failed(const Playhead& playhead) { return playhead.stop() && playhead.stop()->is_error; }

/// Runs on until the frame of a jump is on show, as far down as the one before was.
void go_to_jump(Playhead& playhead, int frame, std::vector<Scroll>& scrolls) {
    Cursor place = playhead.cursor();
    place.frame = frame;
    move_and_read(playhead, [&](Playhead& head) { head.catch_up(place); }, scrolls);
}

/// With other rules, the same input may lead elsewhere. This puts the player back, and says what happened.
std::string keep_scenes(Playhead& old, Playhead& next, std::vector<Scroll>& scrolls) {
    const std::vector<SceneCall>& wanted = old.console().rom().scenes();
    const std::vector<SceneCall> reached = next.console().rom().scenes();
    const std::string lead = "The replay went another way";
    if (wanted.empty()) return {};
    if (reached == wanted) {
        const int then = old.console().scenes_changed_at();
        const int now = next.console().scenes_changed_at();
        if (now == then) return {};
        return fmt::format("{}: it came to {} at frame {}, not {}", lead, scenes_text(wanted), now, then);
    }
    const std::optional<int> frame = next.console().jump_to(wanted);
    if (frame) go_to_jump(next, *frame, scrolls);
    return fmt::format("{}, to {}. {} {}", lead, scenes_text(reached), scenes_text(wanted),
                       frame ? "has started afresh" : "is no longer in the game");
}

void copy_muting(const Rom& from, Rom& to) {
    for (const Handler& old : from.handlers()) {
        if (!old.muted) continue;
        for (Handler& handler : to.handlers()) handler.muted = handler.muted || handler.name == old.name;
    }
}

}  // namespace

Transport::Transport(std::shared_ptr<Console> console, std::function<Input()> read_pads)
    : rules_{{}, std::move(read_pads)}, playhead_(std::make_unique<Playhead>(std::move(console), rules_)) {}

void Transport::set_playing(bool playing) {
    playing_ = playing;
    resumes_at_reload_ = false;
    if (!playing) return;
    playhead_->clear_stop();
    scrolls_.clear();
}

void Transport::tick(bool seen) {
    const Speed& pace = speeds[history() != nullptr ? speed : 0];
    if (!playing_ || ++ticks_ < pace.ticks_a_frame) return;
    ticks_ = 0;
    const auto play = [&](Playhead& head) {
        if (pace.lines_a_tick > 0) return head.run_lines(pace.lines_a_tick);
        head.history() != nullptr ? head.step_frame() : stillness_.play_frame(head, seen, generation_);
    };
    run(play, is_worked_on());
}

void Transport::move(const Move& how) {
    set_playing(false);
    run([&](Playhead& head) { move_and_read(head, how, scrolls_); }, is_worked_on());
}

void Transport::cue(const Cursor& place, bool with_history) {
    const auto frames_kept = with_history ? std::optional(frames_before_cue) : std::nullopt;
    ++generation_;
    run([&](Playhead& head) { go_to(head, place, frames_kept, scrolls_); }, with_history || reloaded_);
    if (playing_) scrolls_.clear();
}

void Transport::keep_history() {
    set_playing(false);
    if (history() != nullptr) return;
    ++generation_;
    const auto record_a_frame = [&, lines_drawn = rom().line()](Playhead& head) {
        head.clear_stop();
        head.keep_history();
        if (!head.stop()) head.run_lines(rom().height());
        if (!head.stop()) head.seek(head.cursor().frame);
        if (!head.stop() && lines_drawn > 0) head.select_line(lines_drawn - 1);
    };
    run(record_a_frame, true);
}

void Transport::drop_history() {
    // Nothing else would show that they are muted.
    for (Handler& handler : rom().handlers()) handler.muted = false;
    playhead_->drop_history();
    ++generation_;
    set_playing(true);
}

int Transport::reload_frame() const {
    // With no history it stops a frame short, since the frame before shows below the beam.
    return cursor().frame - (playhead_->history() != nullptr ? frames_before_reload : 1);
}

bool Transport::reload(std::shared_ptr<Console> fresh) {
    if (fresh->rom().frame() > cursor().frame) return false;
    // The old version has played on while the new one was loading.
    fresh->replay(console().log());
    copy_muting(rom(), fresh->rom());

    // The old breakpoints hold addresses that the new version may lack.
    history::Breakpoints breakpoints = std::exchange(rules_.breakpoints, {});
    rules_.outlives_crashes = true;
    auto next = std::make_unique<Playhead>(std::move(fresh), rules_);
    std::vector<Scroll> scrolls;
    go_to(*next, cursor(), history() != nullptr ? std::optional(frames_before_reload) : std::nullopt, scrolls);
    if (history() != nullptr) {
        next->catch_up(playhead_->newest());
        next->catch_up(cursor());
    }
    const std::string detour = has_failed(*next) ? "" : keep_scenes(*playhead_, *next, scrolls);
    rules_.breakpoints = std::move(breakpoints);
    if (has_failed(*next)) throw Error(next->stop()->message);
    // Running to where the beam already is takes up the sliders that were moved there.
    next->console().run_to(next->console().rom().frame(), next->console().rom().line());

    next->console().on_input = std::move(console().on_input);
    next->console().on_tuning = std::move(console().on_tuning);
    next->console().on_pointer = std::move(console().on_pointer);
    next->console().on_jump = std::move(console().on_jump);
    for (const auto& [frame, scenes] : next->console().log().jumps) {
        const auto known = console().log().jumps.find(frame);
        const bool is_new = known == console().log().jumps.end() || known->second != scenes;
        if (is_new && next->console().on_jump) next->console().on_jump(frame, scenes);
    }
    playhead_ = std::move(next);
    detour_ = detour;
    scrolls_ = std::move(scrolls);
    ++generation_;
    reloaded_ = true;
    carry_breakpoints_over();
    set_playing(playing_ || resumes_at_reload_);
    return true;
}

bool Transport::restart_scene() {
    if (rom().scenes().empty()) return false;
    const std::optional<int> frame = console().jump_to({rom().scenes().front()});
    const auto go_there = [&](Playhead& head) {
        head.clear_stop();
        go_to_jump(head, *frame, scrolls_);
    };
    if (frame) run(go_there, is_worked_on());
    if (playing_) scrolls_.clear();
    return frame.has_value();
}

void Transport::replace(std::shared_ptr<Console> other) {
    const bool had_history = history() != nullptr;
    rules_.breakpoints.clear();
    playhead_ = std::make_unique<Playhead>(std::move(other), rules_);
    ++generation_;
    if (had_history) keep_history();
    if (!stop()) set_playing(true);
}

/// Every move comes through here, so that this alone decides what an error does.
void Transport::run(const Move& how, bool being_worked_on) {
    rules_.outlives_crashes = being_worked_on || unwinds_at_crash;
    how(*playhead_);
    if (!stop()) return;
    resumes_at_reload_ = std::exchange(playing_, false) && stop()->is_error;
    if (!stop()->is_error) return;
    if (!being_worked_on) throw HandlerError(stop()->message);
    report(stop()->message);
}

void Transport::carry_breakpoints_over() {
    for (const history::Breakpoint& old : std::exchange(rules_.breakpoints, {})) {
        try {
            rules_.breakpoints.emplace_back(rom(), old.text()).enabled = old.enabled;
        } catch (const Error& error) {
            report(std::string("Removed ") + error.what());
        }
    }
}

}  // namespace hblank
