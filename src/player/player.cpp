#include "player/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "platform/interrupts.hpp"

namespace hblank {
namespace {

constexpr int notice_ticks = frames_per_second * 5 / 2;
constexpr int ticks_a_letter = 4;
constexpr Player::Seconds idle_time{0.03};  // Keys and saved files are noticed no later than this.
constexpr const char* no_debugger = "this hblank was built without the debugger, which needs Dear ImGui";

Scaling scaling_of(const WindowOptions& options) { return {options.fit, options.famicom_pixels}; }

/// Returns whether the action is the transport's.
bool move_in_time(Transport& transport, Action action) {
    // clang-format off
    switch (action) {
        case Action::play: transport.set_playing(!transport.playing()); break;
        case Action::frame_back: transport.move(&Playhead::step_frame_back); break;
        case Action::frame_on: transport.move(&Playhead::step_frame); break;
        case Action::line_back: transport.move(&Playhead::step_line_back); break;
        case Action::line_on: transport.move(&Playhead::step_line); break;
        case Action::oldest: transport.move([](Playhead& head) { head.seek(0); }); break;
        case Action::newest: transport.move([](Playhead& head) { head.seek(INT_MAX); }); break;
        case Action::speed: transport.speed = (transport.speed + 1) % speeds.size(); break;
        default: return false;
    }
    // clang-format on
    return true;
}

}  // namespace

Player::Player(std::shared_ptr<Console> console, WindowOptions options, Tools tools)
    : options_(std::move(options)),
      tools_(options_.developer_keys ? std::move(tools) : Tools{}),
      window_(name(), console->rom().screen_size(), options_.scale, scaling_of(options_)),
      transport_(std::move(console), [this] { return read_input(); }) {
    new_views();
    if (!options_.icon.empty()) window_.set_icon(canvas_of(load_image(transport_.rom().loader().find(options_.icon))));
    screen_.scaling = scaling_of(options_);
    screen_.crt = options_.crt;
    if (options_.fullscreen) window_.set_fullscreen(true);
    transport_.report = [](const std::string& message) { fmt::print(stderr, "{}\n", message); };
    start();
}

Player::~Player() {
    if (recording()) toggle_gif();
    if (options_.developer_keys) tell(transport_.console().unmet());
}

void Player::start() {
    Console& console = transport_.console();
    const bool breaks = !options_.breakpoints.empty();
    if (!options_.developer_keys && (breaks || options_.debug)) throw Error("the debugger needs the developer's keys");
    if (breaks && !debugger_) throw Error(std::string("--break: ") + no_debugger);
    if (options_.debug && !debugger_) tell(fmt::format("Pausing instead: {}", no_debugger));
    for (const std::string& text : options_.breakpoints) {
        failing_in("--break", [&] { transport_.breakpoints().emplace_back(console.rom(), text); });
    }
    if (const int height = console.rom().height(); options_.line >= height || options_.line.value_or(0) < 0) {
        throw Error(fmt::format("--line {}: the screen's last line is {}", *options_.line, height - 1));
    }
    if (!options_.record.empty()) recorder_.emplace(options_.record, console.log()).listen_to(console);

    // A run that starts playing has shown the frame before its first.
    const bool waits = options_.line || (options_.debug && !breaks);
    const auto stage = options_.line ? Cursor::Stage::drawn : Cursor::Stage::whole;
    transport_.set_playing(!waits);
    transport_.cue({options_.frame - (waits ? 0 : 1), options_.line.value_or(INT_MAX), stage},
                   debugger_ && (options_.debug || breaks));
    outside_.change_console();
}

Input Player::read_input() {
    if (view_ == tuning_.get()) return {};
    transport_.console().point(view_->pointer(controls_.read_mouse()));
    return controls_.read(transport_.rom().key_bindings());
}

/// The debugger is the view of a transport that keeps a history.
View& Player::view() {
    View* wanted = wants_tuning_ && can_tune() ? tuning_.get() : &game_;
    if (transport_.history() != nullptr) wanted = debugger_.get();
    if (wanted != view_) {
        view_->shows_help = false;
        std::exchange(view_, wanted)->leave();
        view_->enter();
    }
    return *view_;
}

void Player::handle(const SDL_Event& event) {
    const bool taken = view().handle(event);
    switch (event.type) {
        case SDL_QUIT:
            done_ = true;
            return;
        case SDL_KEYDOWN:
            if (taken || handle_key(event.key)) return;
            break;
        case SDL_DROPFILE:
            if (feed_ != nullptr) feed_->open(event.drop.file);
            [[fallthrough]];
        case SDL_DROPTEXT:
            return SDL_free(event.drop.file);
        case SDL_RENDER_DEVICE_RESET:
            screen_.forget_textures();
            [[fallthrough]];
        case SDL_WINDOWEVENT:
            dirty_ = true;
            break;
        default:
            break;
    }
    // Even the view's events go on, or a key let go while it has the keyboard would stay down.
    controls_.handle(event);
}

bool Player::handle_key(const SDL_KeyboardEvent& key) {
    if (tuning()) {
        if (const std::optional<Action> action = action_of(key, in_tuning)) perform(*action);
        return true;
    }
    // A key that the pad and a command share is the pad's while the game plays. Only the debugger steps by the arrows.
    const bool debugging = &view() != &game_;
    const bool is_arrow = key.keysym.sym >= SDLK_RIGHT && key.keysym.sym <= SDLK_UP;
    const bool pad_first = transport_.playing() || (is_arrow && !debugging);
    const bool is_bound =
        std::ranges::count(transport_.rom().key_bindings(), int{key.keysym.scancode}, &KeyBinding::key) > 0;
    if (pad_first && is_bound && (key.keysym.mod & KMOD_ALT) == 0) return false;
    const std::optional<Action> action = action_of(key, modes(debugging ? in_debugger : in_game));
    if (action) perform(*action);
    return action.has_value();
}

void Player::perform(Action action) {
    dirty_ = true;
    if (move_in_time(transport_, action)) return;
    if (action == Action::back && view().shows_help) action = Action::help;
    if (action == Action::back && &view() != &game_) action = Action::debugger;
    // clang-format off
    switch (action) {
        case Action::help: view().shows_help = !view().shows_help; break;
        case Action::debugger: toggle_debugger(); break;
        case Action::tune: toggle_tuning(); break;
        case Action::crt: screen_.crt = !screen_.crt; break;
        case Action::wide_pixels: screen_.scaling.wide_pixels = !screen_.scaling.wide_pixels; break;
        case Action::fit: screen_.scaling.fit = !screen_.scaling.fit; break;
        case Action::mute: toggle_mute(); break;
        case Action::gif: toggle_gif(); break;
        case Action::fullscreen: window_.set_fullscreen(!window_.fullscreen()); break;
        case Action::screenshot: take_screenshot(); break;
        case Action::restart_scene: if (!transport_.restart_scene()) restart_game(); break;
        case Action::restart_game: restart_game(); break;
        case Action::previous_demo: feed_->open_demo(-1); break;
        case Action::next_demo: feed_->open_demo(1); break;
        case Action::back: done_ = true; break;
        default: view().perform(action);
    }
    // clang-format on
}

void Player::new_views() {
    if (tools_.make_debugger != nullptr) debugger_ = tools_.make_debugger(window_, transport_);
    if (tools_.make_tuning_view) tuning_ = tools_.make_tuning_view(window_, transport_);
    game_.modes = modes(in_game);
    wants_tuning_ = wants_tuning_ && can_tune();
    if (can_tune() && !wants_tuning_ && !options_.debug) show_notice("Press T to tune effects and export");
}

void Player::toggle_debugger() {
    if (!debugger_) return tell(fmt::format("P pauses, but {}", no_debugger));
    transport_.history() != nullptr ? transport_.drop_history() : transport_.keep_history();
}

void Player::toggle_tuning() {
    wants_tuning_ = !wants_tuning_;
    notice_.clear();
}

void Player::restart_game() {
    // The new run must find all that this one saved.
    outside_.rest();
    if (feed_ != nullptr) return feed_->open_demo(0);
    try {
        if (tools_.start_again) take_other(tools_.start_again());
    } catch (const Error& error) {
        tell(error.what());
    }
}

void Player::toggle_mute() {
    muted_ = !muted_;
    tell(muted_ ? "Sound off" : "Sound on");
}

void Player::allow_sound(bool allowed) {
    sound_allowed_ = allowed;
    if (!allowed) outside_.rest();
}

void Player::take_screenshot() {
    if (tools_.capture) tell(tools_.capture->screenshot(view().picture(), name()));
}

void Player::toggle_gif() {
    if (!tools_.capture) return;
    tell(recording() ? tools_.capture->finish_gif() : tools_.capture->start_gif(view().picture(), name()));
}

Player::Seconds Player::iterate(Seconds now) {
    // Before the program ends, a GIF must be finished, and the player of a finished game told why.
    transport_.unwinds_at_crash = recording() || !options_.developer_keys;
    platform::defer_interrupts(recording());
    done_ = done_ || platform::interrupted();
    poll_feed();

    if (!pacer_) pacer_.emplace(now);
    const int due = pacer_->steps(now);
    for (int step = 1; step <= due && !done(); ++step) tick(step == due || recording());
    if (window_.minimized() || !transport_.playing() || done()) outside_.rest();
    if (window_.minimized()) return idle_time;

    if (const std::string wanted = title(); wanted != std::exchange(title_, wanted)) window_.set_title(wanted);
    if (due > 0 && (dirty_ || view().needs_draw())) {
        draw();
        return {};
    }
    const bool busy = transport_.playing() || dirty_ || view().needs_draw() || (feed_ != nullptr && feed_->busy());
    return busy ? pacer_->until_next() : idle_time;
}

void Player::tick(bool seen) {
    if (++ticks_ == notice_ends_) {
        notice_.clear();
        dirty_ = true;
    }
    if (window_.minimized() || !transport_.playing()) return;
    if (outside_.tick(seen, sound_allowed_ && !muted_)) {
        // The debugger stays, to show why.
        done_ = transport_.history() == nullptr && !tools_.stays_at_quit;
        transport_.set_playing(done_);
        if (!done_) tell("The game asks to quit");
    }
    dirty_ = dirty_ || !transport_.playing();
    if (recording()) tell(tools_.capture->add_frame(view().picture()));
}

void Player::poll_feed() {
    if (feed_ == nullptr) return;
    std::optional<Feed::Arrival> arrival = feed_->poll(transport_.console(), transport_.reload_frame());
    if (!arrival) return;
    dirty_ = true;
    if (!arrival->is_reload) return arrival->console ? take_other(std::move(arrival->console)) : tell(arrival->error);
    try {
        if (!arrival->console) throw Error(arrival->error);
        if (!reload(std::move(arrival->console))) return feed_->reload();
        if (arrival->is_tuning) return;
        const int frame = transport_.history() != nullptr ? transport_.cursor().frame : transport_.rom().frame();
        fmt::print(stderr, "Reloaded {} at frame {}\n", name(), frame);
    } catch (const Error& error) {
        problem_ = error.what();
        fmt::print(stderr, "{}\nThe last good version is still running.\n", problem_);
    }
}

bool Player::reload(std::shared_ptr<Console> fresh) {
    if (!transport_.reload(std::move(fresh))) return false;
    dirty_ = true;
    outside_.change_console();
    problem_.clear();
    tell(transport_.detour());
    return true;
}

void Player::take_other(std::shared_ptr<Console> other) {
    dirty_ = true;
    if (recording()) toggle_gif();
    transport_.replace(std::move(other));
    outside_.change_console();
    if (recorder_) tell("The recording in " + options_.record + " ends here");
    recorder_.reset();
    problem_.clear();
    // What was selected in the views was about the old source.
    std::exchange(view_, &game_)->leave();
    new_views();
}

void Player::draw() {
    view().problem = problem_;
    const std::vector<Action> asked = view().draw();
    screen_.draw_note(notice_, tuning() ? Screen::Side::bottom : Screen::Side::top);
    window_.present();
    dirty_ = false;
    for (const Action action : asked) perform(action);
}

void Player::tell(const std::string& notice) {
    if (notice.empty()) return;
    fmt::print(stderr, "{}\n", notice);
    show_notice(notice);
}

void Player::show_notice(const std::string& notice) {
    notice_ = notice;
    notice_ends_ = ticks_ + std::max(notice_ticks, ticks_a_letter * static_cast<int>(notice.size()));
    dirty_ = true;
}

unsigned Player::modes(Mode shown) const {
    if (!options_.developer_keys) return in_finished_game;
    return shown | (feed_ != nullptr ? in_demo_ring : 0) | (shown == in_game && can_tune() ? in_art : 0);
}

std::string Player::title() {
    if (!options_.developer_keys) return name();
    if (!transport_.playing() && &view() == &game_) return name() + ": paused after " + last_drawn(transport_.rom());
    if (recording()) return name() + ": recording a GIF (F9 stops)";
    if (can_tune()) return name() + " (T: tune, F2: keys)";
    return feed_ != nullptr ? name() + " (F2: keys)" : name();
}

}  // namespace hblank
