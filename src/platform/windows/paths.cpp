#include "platform/paths.hpp"

#include <chrono>

#include "hblank/error.hpp"
#include "platform/windows/system.hpp"

namespace hblank::platform {

namespace fs = std::filesystem;

fs::path executable_path() {
    constexpr DWORD longest_path = 32768;
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    return path;
}

fs::path cache_folder() {
    for (const wchar_t* name : {L"XDG_CACHE_HOME", L"LOCALAPPDATA"}) {
        if (const fs::path folder = environment_variable(name); folder.is_absolute()) return folder / "hblank";
    }
    throw Error("there is no folder for compiled ROMs: set LOCALAPPDATA");
}

fs::path data_folder() {
    for (const wchar_t* name : {L"XDG_DATA_HOME", L"APPDATA"}) {
        if (const fs::path folder = environment_variable(name); folder.is_absolute()) return folder / "hblank";
    }
    throw Error("there is no folder for them: set APPDATA");
}

// By a handle, since the folder's entry lags behind a file that is open.
fs::file_time_type write_time(const fs::path& path) {
    const Handle file = own(CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, FILE_SHARE_VALID_FLAGS, nullptr,
                                        OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    FILE_BASIC_INFO info{};
    if (!file || GetFileInformationByHandleEx(file.get(), FileBasicInfo, &info, sizeof info) == 0) {
        return fs::file_time_type::min();
    }
    using Ticks = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::seconds from_1601_to_1970(11'644'473'600);
    const std::chrono::sys_time<Ticks> time(Ticks(info.LastWriteTime.QuadPart) - from_1601_to_1970);
    return std::chrono::file_clock::from_sys(time);
}

}  // namespace hblank::platform
