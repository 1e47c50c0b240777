#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/player.hpp"
#include "app/stepper.hpp"

namespace hblank {

namespace {

/// The debugger records the last of the way itself, so that there is something to step back into.
constexpr int frames_left_to_debugger = frames_per_second;

}  // namespace

void Player::poll_source() {
    if (source_ == nullptr) return;
    const int frame =
        debugger_->is_open() ? debugger_->shown_frame() - frames_left_to_debugger : console_->rom().frame() - 1;
    std::optional<LiveSource::Arrival> arrival = source_->poll(*console_, frame);
    if (!arrival) return;
    if (!arrival->is_reload) return arrival->console ? take_other(std::move(arrival->console)) : tell(arrival->error);

    try {
        if (arrival->console) return take_reload(std::move(arrival->console));
    } catch (const Error& error) {
        arrival->error = error.what();
    }
    fmt::print(stderr, "{}\nThe last good version is still running.\n", arrival->error);
    set_problem(arrival->error);
}

void Player::take_reload(std::shared_ptr<Console> fresh) {
    // The old version has played on, or been stepped back, while the new one was loading.
    fresh->replay(console_->log());
    const int frame = debugger_->is_open() ? debugger_->shown_frame() : console_->rom().frame();
    if (fresh->rom().frame() > frame) return source_->reload();
    if (debugger_->is_open()) {
        fresh->run_to(frame - frames_left_to_debugger);
    } else {
        const int line = std::min(console_->rom().line(), fresh->rom().height() - 1);
        fresh->seek(frame - 1);
        scrolls_ = step_and_read_scrolls(fresh->rom(), [&] { fresh->run_to(frame, line); });
    }

    debugger_->detach();
    console_ = std::move(fresh);
    if (recorder_) recorder_->listen_to(*console_);
    debugger_->attach(*console_);
    reloaded_ = true;
    if (std::exchange(stopped_by_error_, false)) paused_ = false;
    set_problem({});
    fmt::print(stderr, "Reloaded {} at frame {}\n", name(), frame);
}

void Player::take_other(std::shared_ptr<Console> other) {
    const bool debugging = debugger_->is_open();
    // Its breakpoints and its place in time were about the old source.
    debugger_->close();
    debugger_.reset();
    console_ = std::move(other);
    debugger_.emplace(window_.handle(), window_.renderer(), *console_);
    if (debugging) debugger_->open(false);

    paused_ = stopped_by_error_ = false;
    set_problem({});
    if (capture_.recording()) tell(capture_.finish_gif());
    if (recorder_) tell("The recording in " + options_.record + " ends here");
    recorder_.reset();
}

}  // namespace hblank
