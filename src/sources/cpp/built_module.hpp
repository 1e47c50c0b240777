#pragma once

#include "base/files.hpp"

// A module from the user's own build system.
namespace hblank {

/// By its extension, which is .so or .dll.
bool is_built_module(const Path& file);

/// Its contents. An Error if it is for another system or is not all there, as while a linker is writing it.
std::string read_built_module(const Path& file);

}  // namespace hblank
