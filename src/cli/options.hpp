#pragma once

#include <string>

#include "cli/command.hpp"
#include "hblank/window_options.hpp"
#include "setup/option_table.hpp"
#include "sources/setup_file.hpp"
#include "sources/source.hpp"

// The options and values that verbs share. Each parser throws an Error that says what it wants.
namespace hblank::cli {

/// SOURCE, all that says how to open it, and --save, which writes `options` as they are when the verb has run.
void add_source_options(Command& command, SourceOptions& options, Command::Need source = Command::Need::required);

/// --scale, --crt and --famicom-pixels. A set-up file may give them too, so read them from resolved(options).
void add_look_options(Command& command, SourceOptions& options);

/// Copies the look of a set-up that is resolved.
inline void take_look(WindowOptions& look, const SourceOptions& whole) {
    look.scale = whole.scale;
    look.crt = whole.crt;
    look.famicom_pixels = whole.famicom_pixels;
}

/// "FIRST..LAST" or one number, from 0 up.
Lines parse_range(const std::string& text);

}  // namespace hblank::cli
