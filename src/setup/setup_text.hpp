#pragma once

#include <string>

#include "base/files.hpp"
#include "setup/source_options.hpp"

namespace hblank {

inline constexpr int setup_version = 1;

bool is_setup_file(const std::string& name);

/// The TOML of a set-up file that lies in `folder`. If `source_is_file` is false, it is a built-in ROM's name.
std::string setup_text(const SourceOptions& options, const Path& folder, bool source_is_file = true);

/// The set-up with the values that the sliders of a console made from it have now, as Console::options() gave them.
SourceOptions with_tuning(SourceOptions options, const std::vector<std::string>& tuned);

}  // namespace hblank
