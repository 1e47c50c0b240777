#include "app/player.hpp"

#include <fmt/format.h>

#include <thread>
#include <utility>

#include "app/note_text.hpp"
#include "app/stepper.hpp"
#include "base/look/stopped_frame.hpp"
#include "window/pacer.hpp"

namespace hblank {

using namespace std::chrono_literals;

namespace {

constexpr auto notice_time = 2500ms;
constexpr auto idle_sleep = 30ms;  // Keys and saved files are noticed no later than this.
constexpr Color note_box{0, 0, 0, 225};
constexpr Color problem_box{110, 0, 16, 235};

Scaling scaling_of(const WindowOptions& options) { return {options.fit, options.famicom_pixels}; }

}  // namespace

Player::Player(std::shared_ptr<Console> console, WindowOptions options, LiveSource* source)
    : console_(std::move(console)),
      options_(std::move(options)),
      source_(source),
      window_(name(), console_->rom().screen_size(), options_.scale, scaling_of(options_)) {
    screen_.scaling = scaling_of(options_);
    screen_.crt = options_.crt;
    if (options_.fullscreen) window_.set_fullscreen(true);
    if (!options_.replay.empty()) console_->replay(read_input_file(options_.replay));

    debugger_.emplace(window_.handle(), window_.renderer(), *console_);
    for (const std::string& breakpoint : options_.breakpoints) {
        try {
            debugger_->add_breakpoint(breakpoint);
        } catch (const Error& error) {
            throw Error(std::string("--break: ") + error.what());
        }
    }
    if (const int height = console_->rom().height(); options_.line >= height) {
        throw Error(fmt::format("--line {}: the screen's last line is {}", *options_.line, height - 1));
    }
    if (!options_.record.empty()) recorder_.emplace(options_.record, console_->log()).listen_to(*console_);
    go_to_start();
}

Player::~Player() {
    if (capture_.recording()) tell(capture_.finish_gif());
}

void Player::go_to_start() {
    const int frame = options_.frame;
    const bool debugs = options_.debug || !options_.breakpoints.empty();
    const bool waits = options_.line || (options_.debug && options_.breakpoints.empty());
    if (debugs && waits) debugger_->open_at(frame, options_.line);
    if (debugs && !waits) {
        // A breakpoint that is hit at once still has a past to show.
        if (frame > 0) debugger_->open_at(frame - 1, std::nullopt);
        debugger_->open(false);
    }
    if (debugger_->is_open()) return;

    console_->run_to(frame);
    if (!waits) return;
    pause_after([&] { console_->run_to(frame, options_.line.value_or(console_->rom().height() - 1) + 1); });
}

void Player::play() {
    Pacer pacer(Clock::now().time_since_epoch());
    for (int ticks = 0; !done_ && ticks != options_.quit_after;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
        poll_source();

        const int due = pacer.steps(Clock::now().time_since_epoch());
        for (int done = 0; done < due && ticks != options_.quit_after; ++done, ++ticks) {
            tick(done == due - 1 || capture_.recording());
        }
        const bool changed = dirty_ || (debugger_->is_open() && debugger_->needs_draw());
        if (due > 0 && changed && !window_.minimized()) {
            draw();
        } else if (due == 0) {
            const bool loading = source_ != nullptr && source_->busy();
            const bool idle = window_.minimized() || (is_still() && !changed && !loading);
            // Not SDL_WaitEventTimeout: under X11 its wake-up can outlive the window, and end the program in an error.
            std::this_thread::sleep_for(idle ? idle_sleep : pacer.until_next());
        }
    }
}

void Player::tick(bool seen) {
    if (!notice_.empty() && Clock::now() >= notice_ends_) {
        notice_.clear();
        dirty_ = true;
    }
    if (window_.minimized()) return;
    const bool playing = !is_still();
    if (playing || debugger_->is_open()) console_->hold(controls_.read());
    if (debugger_->is_open()) {
        debugger_->tick();
    } else if (playing) {
        step([&] { seen ? console_->step_frame() : console_->seek(console_->rom().frame() + 1); });
    }
    if (playing && capture_.recording()) tell(capture_.add_frame(picture()));
}

void Player::step(const std::function<void()>& move) {
    dirty_ = true;
    try {
        move();
    } catch (const HandlerError& error) {
        if (!reloaded_) throw;
        fmt::print(stderr, "{}\n", error.what());
        set_problem(error.what());
        stopped_by_error_ = !paused_;
        paused_ = true;
    }
}

void Player::pause_after(const std::function<void()>& move) {
    paused_ = true;
    console_->hold(controls_.read());
    step([&] { scrolls_ = step_and_read_scrolls(console_->rom(), move); });
}

bool Player::is_still() const { return window_.minimized() || (debugger_->is_open() ? debugger_->paused() : paused_); }

void Player::draw() {
    dirty_ = false;
    const Rom& rom = console_->rom();
    const std::string notice = shows_keys_ ? key_sheet() : notice_;
    if (const std::string now = title(); now != std::exchange(title_, now)) window_.set_title(now);

    if (debugger_->is_open()) {
        debugger_->draw();
        dirty_ = !debugger_->is_open();
    } else {
        screen_.draw_picture(rom);
        // The top has room for one note.
        if (notice.empty()) screen_.draw_note(problem_, Screen::Side::top, problem_box);
        if (paused_ && !shows_keys_) {
            const bool on_top = rom.line() > rom.height() / 2 && notice.empty() && problem_.empty();
            screen_.draw_note("Paused after " + last_drawn(rom) + "\n" + scrolls_ + "P play  . frame  / line",
                              on_top ? Screen::Side::top : Screen::Side::bottom, note_box);
        }
    }
    screen_.draw_note(notice, Screen::Side::top, note_box);
    window_.present();
}

Canvas Player::picture() {
    if (debugger_->is_open()) return debugger_->picture();
    const Rom& rom = console_->rom();
    Canvas canvas(rom.picture());
    if (rom.line() > 0) dim_undrawn(canvas.rows(), rom.line());
    return canvas;
}

void Player::tell(const std::string& notice) {
    if (notice.empty()) return;
    fmt::print(stderr, "{}\n", notice);
    notice_ = notice;
    notice_ends_ = Clock::now() + notice_time;
    dirty_ = true;
}

void Player::set_problem(const std::string& problem) {
    problem_ = abridged(problem);
    debugger_->show_message(problem_);
    dirty_ = true;
}

std::string Player::title() const {
    if (paused_ && !debugger_->is_open()) return name() + ": paused after " + last_drawn(console_->rom());
    if (capture_.recording()) return name() + ": recording a GIF (F9 stops)";
    return source_ != nullptr ? name() + " (F2: keys)" : name();
}

std::string Player::name() const { return source_ != nullptr ? source_->name() : options_.title; }

}  // namespace hblank
