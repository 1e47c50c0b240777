#include "roms/built_in.hpp"

#include "base/words.hpp"
#include "lua/rom.hpp"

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

RomType built_in_or_script(const std::string& name) {
    return extension_of(name) == ".lua" ? lua::rom_type(Path(name)) : built_in_rom(name);
}

}  // namespace hblank
