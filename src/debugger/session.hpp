#pragma once

#include <string>
#include <vector>

#include "history/inspect/inspection.hpp"
#include "transport/transport.hpp"

namespace hblank::debugger {

using namespace history;

/// What is selected. It outlasts a reload, and the closing of the debugger.
struct Choices {
    Hidden hidden;
    int plane = 0;
    std::optional<int> sprite;
    std::optional<int> pixel_x;       ///< Its line is the selected one.
    std::vector<std::string> pinned;  ///< What is plotted, by name, ahead of what is picked automatically.
};

/// What the debugger shows of a transport's history, apart from how it looks.
class Session {
public:
    explicit Session(Transport& transport) : transport_(transport) {}

    Transport& transport() { return transport_; }
    /// The game as it is now, for its switches and sliders.
    Rom& rom() { return transport_.rom(); }
    /// The objects and handlers of the frame on show. For their values, see inspection().
    const Ppu& names() { return history().names(cursor().frame); }
    /// False if a scene has ended since the frame on show, whose handlers and effects can then not be changed.
    bool shows_live_objects() { return history().has_live_ids(cursor().frame); }
    History& history() { return *transport_.history(); }
    const Cursor& cursor() const { return transport_.cursor(); }
    bool playing() const { return transport_.playing(); }
    Choices& choices() { return choices_; }

    /// Brings the inspection up to date. True if that is a new one, of another history or of other objects.
    bool update();
    Inspection& inspection() { return *inspection_; }
    int revision() const { return inspection_ ? inspection_->revision() : -1; }

    /// A panel's moves wait for make_moves(), so that all panels of one picture show one moment.
    void move(Transport::Move how) { moves_.push_back(std::move(how)); }
    void make_moves();
    /// Also selects the plane or sprite that shows there.
    void select_pixel(Point pixel);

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
    void forget_ids();
    void select_owner_of_pixel();
    void pick_plots();

    Transport& transport_;
    Choices choices_;
    std::optional<Inspection> inspection_;
    int generation_ = -1;
    int era_ = 0;
    bool pixel_is_new_ = false;
    std::vector<Transport::Move> moves_;

    std::optional<Preview> preview_;
    int preview_frame_ = 0;
    int edits_ = 0;
    std::size_t plot_count_ = 2;
    std::vector<Address> plotted_;
    std::vector<Address> picked_;
    int picked_at_ = -1;
};

}  // namespace hblank::debugger
