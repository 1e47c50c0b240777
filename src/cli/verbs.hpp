#pragma once

#include "cli/command.hpp"

namespace hblank::cli {

void define_run(Command& command);
void define_debug(Command& command);
void define_render(Command& command);
void define_trace(Command& command);
void define_list(Command& command);
void define_new(Command& command);

}  // namespace hblank::cli
