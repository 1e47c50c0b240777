#include "platform/paths.hpp"

namespace hblank::platform {

std::filesystem::path prefix() {
    for (std::filesystem::path folder = executable_path(); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (std::error_code unreadable; is_directory(folder / "share/hblank", unreadable)) return folder;
    }
    return {};
}

std::filesystem::path assets_folder() {
    const std::filesystem::path folder = prefix();
    return folder.empty() ? folder : folder / "share" / "hblank" / "assets";
}

}  // namespace hblank::platform
