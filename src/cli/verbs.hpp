#pragma once

#include "cli/command.hpp"
#include "hblank/window_options.hpp"
#include "setup/source_options.hpp"

namespace hblank::cli {

void define_run(Command& command);
void define_debug(Command& command);
void define_render(Command& command);
void define_trace(Command& command);
void define_list(Command& command);
void define_new(Command& command);
void define_pack(Command& command);
void define_bake(Command& command);

/// The options of run and pack that say how the window looks.
void add_window_look_options(Command& command, SourceOptions& source, WindowOptions& window);

}  // namespace hblank::cli
