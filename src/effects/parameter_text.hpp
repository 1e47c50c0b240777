#pragma once

#include <string>
#include <string_view>

#include "hblank/parameter.hpp"

// Parameters as people type them. Names and words may be in any letter case, with spaces around them.
namespace hblank {

/// Text that set_parameter reads back as the same value: "7.5", "true", "InOutSine", "ff8000", "8..99".
std::string parameter_text(const Parameter& parameter);

/// The same for two parameters that describe one field.
const void* field_of(const Parameter& parameter);

/// What it accepts, for a listing: "a number", "x, y or xy".
std::string parameter_values(const Parameter& parameter);

/// An Error names the parameter and what it accepts, and leaves the value as it was.
void set_parameter(const Parameter& parameter, std::string_view text);

/// From "name=value". If no parameter has that name, the Error lists those that there are.
void assign_parameter(const Parameters& parameters, std::string_view assignment);

}  // namespace hblank
