#include "platform/shared_library.hpp"

#include <cxxabi.h>
#include <dlfcn.h>

#include <cstdlib>

#include "hblank/error.hpp"

namespace hblank::platform {

namespace {

std::string explain(const std::string& message) {
    constexpr std::string_view marker = "undefined symbol: ";
    const std::size_t at = message.rfind(marker);
    if (at == std::string::npos) return message;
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

std::vector<std::string> SharedLibrary::link_flags() { return {"-shared"}; }

bool SharedLibrary::is_loaded(const std::filesystem::path& file) {
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_NOLOAD);
    if (handle != nullptr) dlclose(handle);
    return handle != nullptr;
}

SharedLibrary::SharedLibrary(const std::filesystem::path& file)
    : handle_(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL), dlclose) {
    if (!handle_) throw Error(explain(dlerror()));
}

void* SharedLibrary::find(const char* symbol) const { return dlsym(handle_.get(), symbol); }

}  // namespace hblank::platform
