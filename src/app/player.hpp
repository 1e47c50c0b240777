#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/capture.hpp"
#include "app/game_view.hpp"
#include "console/recording.hpp"
#include "hblank/app.hpp"
#include "transport/feed.hpp"
#include "window/controls.hpp"
#include "window/pacer.hpp"

namespace hblank {

/// Joins a transport to a window, its views, its keys and a feed. Neither handle() nor iterate() waits for anything,
/// so any loop can drive them. An Error from either ends the run.
class Player {
public:
    using Seconds = Pacer::Seconds;

    /// `feed` may be null.
    Player(std::shared_ptr<Console> console, WindowOptions options, Feed* feed);
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player();

    void handle(const SDL_Event& event);
    /// Does what is due at that time, and returns how long there will be nothing to do but for events.
    Seconds iterate(Seconds now);
    bool done() const { return done_ || ticks_ == options_.quit_after; }

    Transport& transport() { return transport_; }
    SdlWindow& window() { return window_; }
    View& view();

private:
    void start();
    bool handle_key(const SDL_KeyboardEvent& key);
    void perform(Action action);
    void toggle_debugger();
    void toggle_gif();
    void tick(bool seen);
    void poll_feed();
    void take_other(std::shared_ptr<Console> other);
    void draw();
    void tell(const std::string& notice);
    std::string title();
    std::string name() const { return feed_ != nullptr ? feed_->name() : options_.title; }
    unsigned ring_mode() const { return feed_ != nullptr ? in_demo_ring : 0; }

    WindowOptions options_;
    Feed* feed_;
    SdlWindow window_;
    Screen screen_{window_};
    Controls controls_;
    std::optional<Recorder> recorder_;
    Transport transport_;
    GameView game_{screen_, transport_, in_game | ring_mode()};
    std::unique_ptr<View> debugger_;  ///< Null in a build without it.
    View* view_ = &game_;
    Capture capture_;

    std::optional<Pacer> pacer_;
    int ticks_ = 0;
    bool done_ = false;
    bool dirty_ = true;
    std::string title_;
    std::string problem_;
    std::string notice_;
    int notice_ends_ = 0;  ///< In ticks.
};

/// The loop of a desktop program: drives a Player until its window is closed.
void play(std::shared_ptr<Console> console, WindowOptions options, Feed* feed);

}  // namespace hblank
