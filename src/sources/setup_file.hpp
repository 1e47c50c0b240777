#pragma once

#include <string>

#include "setup/source_options.hpp"

// Set-up files on the disk. They are read here, and not in the layer `setup`, so that a packed game has no TOML.
namespace hblank {

/// If the source is a set-up file, what that holds, with the other options on top. Otherwise the same options.
/// An Error names the file and the line.
SourceOptions resolved(const SourceOptions& options);

/// An Error unless save_setup() may write there. It replaces only another set-up.
void check_setup_target(const std::string& file);
void save_setup(const SourceOptions& options, const std::string& file);

}  // namespace hblank
