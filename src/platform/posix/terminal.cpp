#include "platform/terminal.hpp"

#include <unistd.h>

namespace hblank::platform {

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

int run_program(std::span<char* const> words, const std::function<int(Start)>& program) {
    return program({.words = {words.begin(), words.end()}});
}

}  // namespace hblank::platform
