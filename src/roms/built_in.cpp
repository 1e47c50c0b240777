#include "roms/built_in.hpp"

namespace hblank {

std::string built_in_names() {
    std::string names;
    for (const BuiltInRom& rom : built_in_roms()) names += (names.empty() ? "" : ", ") + rom.name;
    return names;
}

RomType built_in_rom(std::string_view name) {
    for (const BuiltInRom& rom : built_in_roms()) {
        if (rom.name != name) continue;
        RomType type;
        rom.entry(&type);
        return type;
    }
    throw Error(std::string(name) + ": no such file or built-in ROM. The built-in ROMs are: " + built_in_names());
}

}  // namespace hblank
