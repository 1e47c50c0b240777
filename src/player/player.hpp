#pragma once

#include <memory>
#include <optional>
#include <string>

#include "console/recording.hpp"
#include "hblank/window_options.hpp"
#include "player/capture.hpp"
#include "player/game_view.hpp"
#include "player/outside.hpp"
#include "transport/feed.hpp"
#include "window/controls.hpp"
#include "window/pacer.hpp"

namespace hblank {

/// The parts of a Player that a program links only if it passes them in. Each may be null.
struct Tools {
    std::unique_ptr<View> (*make_debugger)(SdlWindow& window, Transport& transport) = nullptr;
    std::shared_ptr<Capture> capture = {};
    Feed* feed = nullptr;
    std::function<std::shared_ptr<Console>()> start_again = {};  ///< For a game with no feed.
    bool stays_at_quit = false;                                  ///< A game that asks to quit is only paused.
    /// For the art that the feed plays.
    std::function<std::unique_ptr<View>(SdlWindow& window, Transport& transport)> make_tuning_view = {};
};

/// Joins a transport to a window, its views, its keys and its tools. Neither handle() nor iterate() waits for anything,
/// so any loop can drive them. An Error from either ends the run.
class Player {
public:
    using Seconds = Pacer::Seconds;

    /// Without the developer's keys, it uses no tools. The console must have been given `options.replay`.
    Player(std::shared_ptr<Console> console, WindowOptions options, Tools tools = {});
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player();

    void handle(const SDL_Event& event);
    /// Does what is due at that time, and returns how long there will be nothing to do but for events.
    Seconds iterate(Seconds now);
    bool done() const { return done_ || ticks_ == options_.quit_after; }

    Transport& transport() { return transport_; }
    SdlWindow& window() { return window_; }
    Controls& controls() { return controls_; }
    View& view();
    bool tuning() { return &view() == tuning_.get(); }

    /// For an owner that has no feed. They are the transport's reload() and replace(), and the rest of the player
    /// follows.
    bool reload(std::shared_ptr<Console> fresh);
    void take_other(std::shared_ptr<Console> other);

    bool muted() const { return muted_; }
    /// A page that is hidden, or has had no key or touch yet, may make no sound.
    void allow_sound(bool allowed);

private:
    void start();
    Input read_input();
    void restart_game();
    void toggle_mute();
    bool handle_key(const SDL_KeyboardEvent& key);
    void perform(Action action);
    void new_views();
    void toggle_debugger();
    void toggle_tuning();
    void take_screenshot();
    void toggle_gif();
    void tick(bool seen);
    void poll_feed();
    void draw();
    void tell(const std::string& notice);
    void show_notice(const std::string& notice);
    std::string title();
    std::string name() const { return feed_ != nullptr ? feed_->name() : options_.title; }
    bool recording() const { return tools_.capture && tools_.capture->recording(); }
    bool can_tune() const { return tuning_ && feed_->plays_art(); }
    /// The modes whose commands work while that one is on show.
    unsigned modes(Mode shown) const;

    WindowOptions options_;
    Tools tools_;
    Feed* feed_ = tools_.feed;
    SdlWindow window_;
    Screen screen_{window_};
    Controls controls_;
    std::optional<Recorder> recorder_;
    Transport transport_;
    Outside outside_{transport_, [this](const std::string& notice) { tell(notice); }};
    GameView game_{screen_, transport_};
    std::unique_ptr<View> debugger_;  ///< Null if there is none.
    std::unique_ptr<View> tuning_;    ///< The same.
    bool wants_tuning_ = false;
    View* view_ = &game_;

    std::optional<Pacer> pacer_;
    int ticks_ = 0;
    bool done_ = false;
    bool dirty_ = true;
    bool muted_ = options_.muted;
    bool sound_allowed_ = true;
    std::string title_;
    std::string problem_;
    std::string notice_;
    int notice_ends_ = 0;  ///< In ticks.
};

}  // namespace hblank
