#include "platform/shared_library.hpp"

#include <cxxabi.h>
#include <dlfcn.h>

#include <cstdlib>

#include "hblank/error.hpp"

namespace hblank::platform {

namespace {

/// Without the file's name, which is one in the cache.
std::string explain(const std::string& message, const std::string& file) {
    constexpr std::string_view marker = "undefined symbol: ";
    const std::size_t at = message.rfind(marker);
    if (at == std::string::npos) {
        return "it cannot be loaded: " + message.substr(message.starts_with(file + ": ") ? file.size() + 2 : 0);
    }
    const std::string symbol = message.substr(at + marker.size());
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                      std::free);
    return (name ? name.get() : symbol) + " is used but never defined";
}

}  // namespace

std::vector<std::string> SharedLibrary::compile_flags(bool clang) {
    std::vector<std::string> flags{"-fPIC", "-fvisibility=hidden"};
    // One "unique" symbol, such as a static in the standard library, keeps a library loaded for ever.
    if (!clang) flags.emplace_back("-fno-gnu-unique");
    return flags;
}

std::vector<std::string> SharedLibrary::link_flags() {
#ifdef __APPLE__
    return {"-shared", "-undefined", "dynamic_lookup"};
#else
    return {"-shared"};
#endif
}

bool SharedLibrary::needs_copy(const std::filesystem::path& file) {
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_NOLOAD);
    if (handle != nullptr) dlclose(handle);
    return handle != nullptr;
}

SharedLibrary::SharedLibrary(const std::filesystem::path& file)
    : handle_(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL), dlclose) {
    if (!handle_) throw Error(explain(dlerror(), file.string()));
}

void* SharedLibrary::find(const char* symbol) const { return dlsym(handle_.get(), symbol); }

}  // namespace hblank::platform
