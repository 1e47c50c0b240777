#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "history/inspect/inspection.hpp"

namespace hblank::debugger {

using namespace history;

struct Speed {
    const char* name;
    int ticks_a_frame;  ///< Whole frames, unless
    int lines_a_tick;   ///< this is above 0.
};

inline constexpr std::array speeds{Speed{"Full speed", 1, 0}, Speed{"1/4 speed", 4, 0}, Speed{"1/15 speed", 15, 0},
                                   Speed{"Watch the beam", 1, 4}, Speed{"Slow beam", 1, 1}};

/// The choices that outlast a reload, and the closing of the debugger.
struct Choices {
    Breakpoints breakpoints;
    std::size_t speed = 0;
    Hidden hidden;
    int plane = 0;
    std::optional<int> sprite;
    std::optional<int> pixel_x;       ///< Its line is the selected one.
    std::vector<std::string> pinned;  ///< What is plotted, by name, ahead of what is picked automatically.
};

/// The debugger at work on one console, apart from how it looks.
class Session {
public:
    Session(Console& console, Choices& choices);

    Console& console() const { return console_; }
    /// For names, handlers and effects. For values, see inspection().
    Rom& rom() const { return console_.rom(); }
    Choices& choices() const { return choices_; }
    Stepper& stepper() { return stepper_; }
    History& history() { return stepper_.history(); }
    const Cursor& cursor() const { return stepper_.cursor(); }
    Inspection& inspection() { return inspection_; }

    bool playing() const { return playing_; }
    void set_playing(bool playing) { playing_ = playing; }
    void tick();

    /// Pauses and moves at the next update(), so that all panels of one picture show one moment.
    void move(std::function<void(Stepper&)> how);
    /// Also selects the plane or sprite that shows there.
    void select_pixel(Point pixel);
    /// Makes the moves asked for.
    void settle();
    /// Settles, and brings the inspection up to date.
    void update();

    const std::vector<Address>& plotted() const { return plotted_; }
    void set_plot_count(std::size_t count) { plot_count_ = count; }
    /// Plots it in that column or, by default, in a new first one.
    void plot(const Address& address, std::optional<std::size_t> column = {});
    void plot_automatically();

    /// If paused, redraws the frame on show with the effects as they are set now, and without the muted handlers.
    void start_preview();
    void set_muted(Handler& handler, bool muted);
    /// Whether the frame on show differs from the record.
    bool previewing() const { return preview_.has_value(); }
    void end_preview() { preview_.reset(); }

    /// An Error if the text is wrong.
    void add_breakpoint(const std::string& text);

private:
    void inspect();
    void select_owner_of_pixel();
    void pick_plots();

    Console& console_;
    Choices& choices_;
    Stepper stepper_;
    Inspection inspection_;
    bool playing_ = false;
    bool pixel_is_new_ = false;
    int ticks_ = 0;
    std::vector<std::function<void(Stepper&)>> moves_;
    std::optional<Preview> preview_;
    int preview_frame_ = 0;
    int edits_ = 0;
    std::size_t plot_count_ = 2;
    std::vector<Address> plotted_;
    std::vector<Address> picked_;
    int picked_at_ = -1;
};

}  // namespace hblank::debugger
