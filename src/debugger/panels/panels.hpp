#pragma once

#include "debugger/ui.hpp"
#include "debugger/widgets.hpp"

// Each draws itself in the room that is left in the current ImGui window.
namespace hblank::debugger {

void toolbar_panel(const Ui& ui);
void timeline_panel(const Ui& ui);
void picture_panel(const Ui& ui);
void handlers_panel(const Ui& ui);
void layers_panel(const Ui& ui);
void registers_panel(const Ui& ui);
void plane_panel(const Ui& ui);
void palettes_panel(const Ui& ui);
void tiles_panel(const Ui& ui);
void sprites_panel(const Ui& ui);
void writes_panel(const Ui& ui);
void pixel_panel(const Ui& ui);
void sliders_panel(const Ui& ui);
void breakpoints_panel(const Ui& ui);
void game_panel(const Ui& ui);
void help_panel(const Ui& ui);

/// Where the screen's lines lie in the window, for the picture and for the plots beside it.
struct LineRuler {
    float origin = 0;  ///< The top of line 0.
    float zoom = 1;
    int first = 0;  ///< The lines in sight, up to but not including `end`.
    int end = 0;

    float top_of(int line) const { return origin + to_float(line) * zoom; }
    int line_at(float y) const;
};

/// The titles of the plots, and then the plots, in a box that starts two lines of text above the picture.
void plots_panel(const Ui& ui, const LineRuler& ruler, ImVec2 corner, ImVec2 size);
/// The height of the titles.
float picture_header_height();
/// The width at which the picture's panel shows the screen at life size.
float picture_panel_width(const Ui& ui);
/// The height that the picture's panel would like, of that which it could have.
float picture_panel_height(const Ui& ui, ImVec2 room);

}  // namespace hblank::debugger
