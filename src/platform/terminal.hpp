#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace hblank::platform {

/// How a program was started.
struct Start {
    std::vector<std::string> words;  ///< Its name and arguments, in UTF-8.
    bool from_desktop = false;       ///< By a double click, or by dropping files on it.
};

/// The whole of a main(). Standard streams carry bytes as they are, and a terminal shows them as UTF-8.
/// From the desktop there is no terminal, so a dialog shows the errors of a program that fails.
int run_program(std::span<char* const> words, const std::function<int(Start)>& program);

/// Whether a person is likely to be watching the standard error stream.
bool errors_go_to_terminal();

}  // namespace hblank::platform
