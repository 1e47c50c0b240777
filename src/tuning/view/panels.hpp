#pragma once

#include <map>
#include <optional>
#include <string>

#include "debugger/gui.hpp"
#include "debugger/parameters.hpp"
#include "debugger/widgets.hpp"
#include "tuning/tuner.hpp"

// Each panel shows the tuner's set-up, and changes a copy of it.
namespace hblank::tuning {

using namespace debugger;

/// What the panels keep between pictures.
struct Memory {
    std::map<std::string, double> strengths;  ///< Of the effects that were switched off, by their text since.
    int open_effect = 0;                      ///< The one whose values show, or -1.
    int first_picked = 0;                     ///< The entry of a palette at which a drag began.
    std::size_t format = 0;                   ///< A place in loop_formats().
};

struct Desk {
    SourceOptions& setup;
    Rom& rom;  ///< As the set-up was before this picture's changes.
    Gui& gui;
    Memory& memory;
};

void effects_panel(const Desk& desk);
void planes_panel(const Desk& desk);
void screen_panel(const Desk& desk);

}  // namespace hblank::tuning
