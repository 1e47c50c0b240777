#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace hblank {

/// Empty if it cannot be read.
std::string contents_or_nothing(const Path& file);

/// By its extension, in any letter case.
bool is_cpp(const Path& file);
/// The C++ sources directly in a folder, in order of name. Editors' hidden files are left out.
Paths sources_in(const Path& folder);

/// The first of STEM-1.EXT, STEM-2.EXT and so on that is not in the working folder.
Path unused_name(const std::string& stem, const std::string& extension);

}  // namespace hblank
