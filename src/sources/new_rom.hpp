#pragma once

#include "base/files.hpp"

namespace hblank {

/// Copies the starter ROM into a folder, with a compile_flags.txt for editors, and returns its source's path.
/// If any of those files is there already, it is an Error and nothing is written.
Path make_new_rom(const Path& folder, bool in_lua = false);

}  // namespace hblank
