#include "platform/terminal.hpp"

#include <unistd.h>

namespace hblank::platform {

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace hblank::platform
