#include "platform/paths.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <climits>
#include <cstdint>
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

fs::path executable_path() {
#ifdef __APPLE__
    std::array<char, PATH_MAX> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.data());
#else
    return fs::read_symlink("/proc/self/exe");
#endif
}

fs::file_time_type write_time(const fs::path& path) {
    std::error_code missing;
    return fs::last_write_time(path, missing);
}

fs::path cache_folder() {
    if (const fs::path cache = absolute_from_environment("XDG_CACHE_HOME"); !cache.empty()) return cache / "hblank";
    if (const fs::path home = absolute_from_environment("HOME"); !home.empty()) return home / ".cache/hblank";
    throw Error("there is no folder for compiled ROMs: set HOME or XDG_CACHE_HOME");
}

fs::path data_folder() {
    if (const fs::path data = absolute_from_environment("XDG_DATA_HOME"); !data.empty()) return data / "hblank";
    if (const fs::path home = absolute_from_environment("HOME"); !home.empty()) return home / ".local/share/hblank";
    throw Error("there is no folder for them: set HOME or XDG_DATA_HOME");
}

}  // namespace hblank::platform
