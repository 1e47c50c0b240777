#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace hblank::platform {

/// Compiled code, loaded into this program until the object dies. It may use the program's symbols.
class SharedLibrary {
public:
#ifdef _WIN32
    static constexpr std::string_view extension = ".dll";
    static constexpr const char* usual_compiler = "g++";
    static constexpr const char* how_to_get_compiler =
        "Install a 64-bit MinGW-w64 g++ 13 or later, such as w64devkit, WinLibs or MSYS2's, and put its bin folder on "
        "the PATH";
#else
    static constexpr std::string_view extension = ".so";
    static constexpr const char* usual_compiler = "c++";
    static constexpr const char* how_to_get_compiler = "Install g++ or clang";
#endif

    /// What the compiler needs, to make the objects of such a library and to link them, after their names.
    static std::vector<std::string> compile_flags(bool clang);
    static std::vector<std::string> link_flags();

    /// Whether loading the file itself would lock it, or share the global variables of an earlier load.
    static bool needs_copy(const std::filesystem::path& file);

    explicit SharedLibrary(const std::filesystem::path& file);

    /// Null if it has no such symbol.
    void* find(const char* symbol) const;

private:
    std::unique_ptr<void, int (*)(void*)> handle_;
};

}  // namespace hblank::platform
