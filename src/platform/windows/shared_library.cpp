#include "platform/shared_library.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/files.hpp"
#include "base/words.hpp"
#include "platform/paths.hpp"
#include "platform/windows/system.hpp"

namespace hblank::platform {
namespace {

struct Loaded {
    std::mutex mutex;
    std::map<void*, DWORD> sizes;  ///< By handle, which is the address of a library's first byte.
};

/// Never destroyed, since other threads run on while the program exits.
Loaded& loaded() {
    static auto* const all = new Loaded;
    return *all;
}

DWORD size_in_memory(const void* library) {
    const LONG headers = static_cast<const IMAGE_DOS_HEADER*>(library)->e_lfanew;
    return reinterpret_cast<const IMAGE_NT_HEADERS*>(static_cast<const char*>(library) + headers)
        ->OptionalHeader.SizeOfImage;
}

int unload(void* library) {
    {
        const std::scoped_lock lock(loaded().mutex);
        loaded().sizes.erase(library);
    }
    return FreeLibrary(static_cast<HMODULE>(library));
}

std::string why_not_loaded(DWORD code) {
    if (code == ERROR_MOD_NOT_FOUND) return "it needs a DLL that was not found. Link it with -static";
    if (code == ERROR_PROC_NOT_FOUND) return "it needs a function that this hblank lacks. Build it again";
    if (code == ERROR_BAD_EXE_FORMAT) return "it is not a DLL for 64-bit Windows";
    return "it cannot be loaded: " + error_text(code);
}

}  // namespace

std::vector<std::string> SharedLibrary::compile_flags(bool /*clang*/) { return {}; }

std::vector<std::string> SharedLibrary::link_flags() {
    return {"-shared", "-static", (prefix() / "lib" / "hblank.ld").string()};
}

// Windows locks a library that is loaded, so that it could be neither rebuilt nor removed.
bool SharedLibrary::needs_copy(const Path& /*file*/) { return true; }

SharedLibrary::SharedLibrary(const Path& file) : handle_(nullptr, unload) {
    // A library names the program whose functions it uses, and Windows would look for another of that name.
    if (const std::string name = executable_path().filename().string(); !same_word(name, "hblank.exe")) {
        throw Error("a C++ ROM runs only in a program named hblank.exe. Rename " + name);
    }
    DWORD earlier_mode = 0;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &earlier_mode);  // No dialog.
    handle_.reset(LoadLibraryW(fs::absolute(file).c_str()));
    const DWORD code = GetLastError();
    SetThreadErrorMode(earlier_mode, nullptr);
    if (!handle_) throw Error(why_not_loaded(code));
    const std::scoped_lock lock(loaded().mutex);
    loaded().sizes[handle_.get()] = size_in_memory(handle_.get());
}

void* SharedLibrary::find(const char* symbol) const {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_.get()), symbol));
}

void with_loaded_libraries(const std::function<void(const std::function<bool(DWORD64)>&)>& work) {
    const std::scoped_lock lock(loaded().mutex);
    if (loaded().sizes.empty()) return;
    work([](DWORD64 address) {
        return std::ranges::any_of(loaded().sizes, [address](const auto& library) {
            return address - reinterpret_cast<DWORD64>(library.first) < library.second;
        });
    });
}

}  // namespace hblank::platform
