#include "platform/paths.hpp"

#include <cstdlib>

#include "hblank/error.hpp"

namespace hblank::platform {

namespace fs = std::filesystem;

namespace {

fs::path absolute_from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && fs::path(value).is_absolute() ? value : fs::path();
}

}  // namespace

fs::path executable_path() { return fs::read_symlink("/proc/self/exe"); }

fs::path prefix() {
    for (fs::path folder = executable_path(); folder.has_relative_path();) {
        folder = folder.parent_path();
        std::error_code unreadable;
        if (fs::is_directory(folder / "share/hblank", unreadable)) return folder;
    }
    return {};
}

fs::path assets_folder() { return prefix().empty() ? fs::path() : prefix() / "share/hblank/assets"; }

fs::path cache_folder() {
    if (const fs::path cache = absolute_from_environment("XDG_CACHE_HOME"); !cache.empty()) return cache / "hblank";
    if (const fs::path home = absolute_from_environment("HOME"); !home.empty()) return home / ".cache/hblank";
    throw Error("there is no folder for compiled ROMs: set HOME or XDG_CACHE_HOME");
}

}  // namespace hblank::platform
