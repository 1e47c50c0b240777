#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "transport/playhead.hpp"
#include "transport/stillness.hpp"

namespace hblank {

struct Speed {
    const char* name;
    int ticks_a_frame;  ///< It plays whole frames, this far apart,
    int lines_a_tick;   ///< unless this is above 0.
};

inline constexpr std::array speeds{Speed{"Full speed", 1, 0}, Speed{"1/4 speed", 4, 0}, Speed{"1/15 speed", 15, 0},
                                   Speed{"Watch the beam", 1, 4}, Speed{"Slow beam", 1, 1}};

/// A plane's scroll as one line was drawn with it, effects included.
struct Scroll {
    std::string plane;
    Position position;
};

/// The one owner of time: the console, the cursor, play or pause, the history, and the hand-over at a reload.
///
/// An error in game code pauses the game while someone is working on it, which is when there is a history or has
/// been a reload. Otherwise it is thrown, to end the run.
class Transport {
public:
    using Move = std::function<void(Playhead&)>;

    /// It starts playing, with no history. `read_pads` is asked as each new frame begins.
    explicit Transport(std::shared_ptr<Console> console, std::function<Input()> read_pads = PlayRules{}.read_pads);

    Console& console() { return playhead_->console(); }
    Rom& rom() { return console().rom(); }
    const Cursor& cursor() const { return playhead_->cursor(); }
    const std::optional<Stop>& stop() const { return playhead_->stop(); }
    /// After a step with no history, those of the line just drawn.
    const std::vector<Scroll>& scrolls() const { return scrolls_; }
    /// Goes up whenever the console or the history is replaced, which ends all references into them.
    int generation() const { return generation_; }

    bool playing() const { return playing_; }
    void set_playing(bool playing);
    /// One sixtieth of a second. A frame that will not be `seen` need not be drawn.
    void tick(bool seen = true);
    /// Goes up with each tick that draws while there is no history. A still picture is drawn once.
    int frames_drawn() const { return stillness_.drawn(); }
    /// Pauses, and moves the cursor.
    void move(const Move& how);
    /// Goes on to a place that the console has not passed. If `with_history`, the ten seconds before it are recorded.
    void cue(const Cursor& place, bool with_history);

    /// Null unless one is kept.
    history::History* history() { return playhead_->history(); }
    /// Pauses after recording the next frame. If the beam was in mid-frame, that line is selected.
    void keep_history();
    /// Plays on from the newest frame, with no handler muted.
    void drop_history();

    /// These two count only while there is a history.
    history::Breakpoints& breakpoints() { return rules_.breakpoints; }
    std::size_t speed = 0;  ///< A place in `speeds`.

    /// How far a saved version may be run before it is given to reload().
    int reload_frame() const;
    /// Hands over to a saved version, at the same place and with the same input, breakpoints and muted handlers.
    /// False if it is already past that place. If it fails on the way, that is an Error and nothing changes.
    /// If the input now leads to other scenes, the player is put back at the start of those that they were in.
    bool reload(std::shared_ptr<Console> fresh);
    /// What to tell the user if the last reload's replay went another way. Otherwise it is empty.
    const std::string& detour() const { return detour_; }
    /// Starts the scene at the back afresh, after the newest frame. False if the game has no scene.
    bool restart_scene();
    /// Plays another source from where it is.
    void replace(std::shared_ptr<Console> other);

    /// Makes a crash an Error even when it ends the run, so that the caller can finish its files.
    bool unwinds_at_crash = false;
    /// Hears each error that pauses the game, and each breakpoint that a reload removes.
    std::function<void(const std::string& message)> report = [](const std::string&) {};

private:
    void run(const Move& how, bool being_worked_on);
    bool is_worked_on() { return reloaded_ || history() != nullptr; }
    void carry_breakpoints_over();

    PlayRules rules_;
    std::unique_ptr<Playhead> playhead_;
    std::vector<Scroll> scrolls_;
    std::string detour_;
    int generation_ = 0;
    int ticks_ = 0;
    Stillness stillness_;
    bool playing_ = true;
    bool reloaded_ = false;
    bool resumes_at_reload_ = false;  ///< It was an error that paused the game.
};

}  // namespace hblank
