#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "app/capture.hpp"
#include "app/files.hpp"
#include "app/input_file.hpp"
#include "app/live_source.hpp"
#include "app/optional_debugger.hpp"
#include "app/screen.hpp"
#include "hblank/app.hpp"
#include "window/controls.hpp"

namespace hblank {

/// The main loop: a console in a window, with its keys, its debugger and its reloads.
class Player {
public:
    /// `source` may be null.
    Player(std::shared_ptr<Console> console, WindowOptions options, LiveSource* source);
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player();

    /// Until the window is closed. A handler that throws ends it with that Error, unless the debugger is open or
    /// the ROM has been reloaded: someone who is editing gets a pause, and can save again.
    void play();

private:
    using Clock = std::chrono::steady_clock;

    // player.cpp: time and drawing.
    void go_to_start();
    /// A frame that will not be seen, because the game is catching up, is not drawn.
    void tick(bool seen);
    void step(const std::function<void()>& move);
    void pause_after(const std::function<void()>& move);
    bool is_still() const;
    void draw();
    /// The game's screen as it is on show.
    Canvas picture();
    void tell(const std::string& notice);
    void set_problem(const std::string& problem);
    std::string title() const;
    std::string name() const;

    // player_keys.cpp
    void handle(const SDL_Event& event);
    bool handle_key(const SDL_KeyboardEvent& key);
    bool handle_stepping_key(const SDL_KeyboardEvent& key);
    void open_debugger();
    std::string key_sheet() const;

    // player_reload.cpp
    void poll_source();
    void take_reload(std::shared_ptr<Console> fresh);
    void take_other(std::shared_ptr<Console> other);

    std::shared_ptr<Console> console_;
    WindowOptions options_;
    LiveSource* source_;
    SdlWindow window_;
    Screen screen_{window_};
    Controls controls_;
    std::optional<Debugger> debugger_;
    std::optional<InputRecorder> recorder_;
    Capture capture_;

    bool done_ = false;
    bool dirty_ = true;
    bool paused_ = false;
    bool stopped_by_error_ = false;
    bool reloaded_ = false;
    bool shows_keys_ = false;
    std::string title_;
    std::string scrolls_;
    std::string problem_;
    std::string notice_;
    Clock::time_point notice_ends_;
};

}  // namespace hblank
