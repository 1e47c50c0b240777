#pragma once

#include "base/files.hpp"

namespace hblank {

/// By its extension, in any letter case.
bool is_cpp(const Path& file);

/// Those directly in a folder, in order of name. Editors' hidden files are left out.
Paths cpp_files_in(const Path& folder);

}  // namespace hblank
