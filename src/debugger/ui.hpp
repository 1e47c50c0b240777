#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "debugger/gui.hpp"
#include "debugger/session.hpp"
#include "window/view.hpp"

namespace hblank::debugger {

/// In the order of their keys, 1 to 9 and Q.
enum class Tab : std::uint8_t { registers, plane, palettes, tiles, sprites, writes, pixel, sliders, breakpoints, game };

/// How the panels are set. It outlasts a reload.
struct Settings {
    std::optional<Tab> wanted_tab;
    int run_to_line = 0;

    float zoom = 0;      ///< 0 fits the picture to its panel.
    int zoom_steps = 0;  ///< Asked for by key.
    ImVec2 pan;          ///< The place on the screen at the panel's top left.
    bool shows_boxes = true;
    PointerState pointer;  ///< The pixel that the mouse was last over.

    bool all_registers = false;
    bool plane_close_up = true;
    std::optional<int> tileset;  ///< By default, that of what is selected.
    bool sprites_of_line = true;
    bool writes_of_line = false;
    bool vblank_writes = false;
    bool overwritten_only = false;
    std::string write_filter;
    std::string new_breakpoint;
    std::string breakpoint_error;

    /// What the panels last showed, so that they can tell when it changes.
    std::map<std::string, std::string> shown;
    /// Whether `now` differs from what was given for that name the last time.
    bool changed(const std::string& name, const std::string& now) { return std::exchange(shown[name], now) != now; }
};

/// What a panel works with.
struct Ui {
    Session& session;
    Settings& settings;
    Gui& gui;
    View& view;
    std::vector<Action>& asked;  ///< By buttons.

    Inspection& inspection() const { return session.inspection(); }
    const FrameRecord& record() const { return inspection().record(); }
    const Ppu& names() const { return session.names(); }
    std::string cause_name(Cause cause) const { return session.history().cause_text(session.cursor().frame, cause); }
    Choices& choices() const { return session.choices(); }
    int line() const { return session.cursor().line; }
    void select_line(int line) const {
        session.move([line](Playhead& head) { head.select_line(line); });
    }
};

/// The size of window in which the layout shows such a screen at life size.
Size window_for(Size screen);

/// Lays out all of the panels over the window.
void draw_layout(const Ui& ui);

}  // namespace hblank::debugger
