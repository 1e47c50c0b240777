#pragma once

#include "base/files.hpp"
#include "hblank/console.hpp"
#include "platform/process.hpp"

// A module is a C++ ROM, compiled to be loaded into this program.
namespace hblank {

/// From a C++ file, a folder of them, or a module that is already built. Code is reused only if the compiler, hblank's
/// headers and the contents of every file that it came from are the same. `inputs` gains those files, even when it
/// throws.
Path build_module(const Path& code, Paths& inputs, const platform::Cancel& cancel);

/// Loads it with global variables of its own, for as long as the console lives.
std::shared_ptr<Console> start_module(const Path& module, const RomContext& context);

}  // namespace hblank
