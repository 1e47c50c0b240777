#pragma once

#include <memory>

#include "app/files.hpp"
#include "platform/shared_library.hpp"

namespace hblank {

/// Compiles a C++ file, or a folder of them, and loads it with global variables of its own.
/// Code is reused only if the compiler, hblank's headers and the contents of every file it came from are the same.
/// `inputs` gains those files, even when it throws.
std::unique_ptr<platform::SharedLibrary> load_module(const Path& source, Paths& inputs);

}  // namespace hblank
