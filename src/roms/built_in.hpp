#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hblank/console.hpp"

namespace hblank {

/// The function that HBLANK_ROM defines.
using RomEntry = void (*)(RomType*);

struct BuiltInRom {
    std::string name;
    RomEntry entry = nullptr;
};

/// Those of the roms folder, in order of name.
std::vector<BuiltInRom> built_in_roms();

/// Or an Error that lists the names.
RomType built_in_rom(std::string_view name);

/// All that a player runs with no linking: one of those, or the script of that name in the game's folder.
RomType built_in_or_script(const std::string& name);

}  // namespace hblank
