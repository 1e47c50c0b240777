#pragma once

#include <memory>
#include <utility>

#include "hblank/console.hpp"
#include "platform/shared_library.hpp"

namespace hblank {

/// Starts the ROM of a module that has been loaded. The console keeps it loaded.
inline std::shared_ptr<Console> start_library(std::shared_ptr<platform::SharedLibrary> library,
                                              const RomContext& context) {
    const auto entry = reinterpret_cast<void (*)(RomType*)>(library->find("hblank_rom"));
    if (entry == nullptr) throw Error("it names no ROM. End it with HBLANK_ROM(YourType)");
    const auto layout = reinterpret_cast<std::uint64_t (*)()>(library->find("hblank_rom_layout"));
    if (layout == nullptr || layout() != detail::rom_layout) {
        throw Error("it was built for another version of hblank, or with another C++ library. Build it again");
    }
    RomType type;
    entry(&type);
    return {new Console(type, context), [library = std::move(library)](Console* console) { delete console; }};
}

}  // namespace hblank
