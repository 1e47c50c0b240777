#pragma once

#include <filesystem>

namespace hblank::platform {

std::filesystem::path executable_path();

/// The nearest folder above the executable that holds share/hblank: the install prefix or the build tree.
/// Empty if there is none, as for a standalone game that brings its own art.
std::filesystem::path prefix();

/// hblank's own art, in the prefix.
std::filesystem::path assets_folder();

/// Where the user's programs keep what they can make again. It may not exist yet.
std::filesystem::path cache_folder();

/// The same for what they cannot make again.
std::filesystem::path data_folder();

/// As finely as the file system keeps it, where MinGW's last_write_time() gives whole seconds.
/// The earliest of all times if there is no such file.
std::filesystem::file_time_type write_time(const std::filesystem::path& path);

}  // namespace hblank::platform
