#pragma once

#include <array>
#include <climits>
#include <string>

#include "cli/command.hpp"
#include "sources/source.hpp"

// The options and values that verbs share. Each parser throws an Error that says what it wants.
namespace hblank::cli {

/// SOURCE, and all that says how to open it.
void add_source_options(Command& command, SourceOptions& options, Command::Need source = Command::Need::required);

/// --scale, --crt and --famicom-pixels.
void add_look_options(Command& command, int& scale, bool& crt, bool& famicom_pixels);

/// The parts before and after the first of the separators. `form` is like "X,Y".
std::array<std::string, 2> split_pair(const std::string& text, const char* separators, const char* form);

int parse_whole(const std::string& text, int low = 0, int high = INT_MAX);

/// "FIRST..LAST" or one number, from 0 up.
Lines parse_range(const std::string& text);

}  // namespace hblank::cli
