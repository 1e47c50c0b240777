#include "roms/built_in.hpp"

#include "base/words.hpp"

namespace hblank {

RomType built_in_rom(std::string_view name) {
    for (const BuiltInRom& rom : built_in_roms()) {
        if (rom.name != name) continue;
        RomType type;
        rom.entry(&type);
        return type;
    }
    throw Error(no_such("built-in ROM", name, built_in_roms()));
}

}  // namespace hblank
