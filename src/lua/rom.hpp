#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "hblank/rom.hpp"

// ROMs that are written in Lua.
namespace hblank::lua {

/// Whether it is named NAME.lua, or is a folder with a main.lua.
bool is_rom(const Path& path);
/// The script that is run, as a whole path with no link in it.
Path main_script_of(const Path& rom);
/// The folder in which that ROM finds its scripts and art: give it as the first of RomContext::folders.
inline Path folder_of(const Path& rom) { return main_script_of(rom).parent_path(); }

/// Each ROM that it makes reads the scripts anew. They are among its loader's files.
RomType rom_type(const Path& rom);

struct Script {
    std::string name;  ///< From the ROM's folder, as in "enemies/crab.lua".
    std::string text;
};

/// For scripts that are in memory. The first is run, and `require` looks among them before it looks for a file.
RomType rom_type(std::vector<Script> scripts);

struct Place {
    std::string file;  ///< As Script::name.
    int line = 0;
};

/// The line of Lua that an Error's message blames, which it gives as "FILE.lua:LINE: ".
std::optional<Place> place_in(std::string_view message);

}  // namespace hblank::lua
