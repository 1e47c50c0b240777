#pragma once

#include <string>
#include <string_view>

#include "debugger/gui.hpp"
#include "hblank/parameter.hpp"

// A control for each kind of parameter. Each function returns whether it changed the value.
namespace hblank::debugger {

/// `lines` is the screen's height.
bool edit_parameter(Gui& gui, const Parameter& parameter, int lines);
/// The same after its name, across the panel.
bool parameter_row(Gui& gui, const Parameter& parameter, int lines);
/// Starts such a row. The next item fills it.
void parameter_label(const std::string& name, const std::string& help);

/// One choice of a list or menu that is open.
bool menu_item(Gui& gui, std::string_view text, bool selected = false);

}  // namespace hblank::debugger
