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
    static constexpr std::string_view extension = ".so";

    /// What the compiler needs, to make the objects of such a library and to link them.
    static std::vector<std::string> compile_flags(bool clang);
    static std::vector<std::string> link_flags();

    /// Loading a file that is already loaded would share its global variables.
    static bool is_loaded(const std::filesystem::path& file);

    explicit SharedLibrary(const std::filesystem::path& file);

    /// Null if it has no such symbol.
    void* find(const char* symbol) const;

private:
    std::unique_ptr<void, int (*)(void*)> handle_;
};

}  // namespace hblank::platform
