#pragma once

#include <string>
#include <vector>

// The API, for editors. It comes from the tables that drive the binding.
namespace hblank::lua {

struct Description {
    std::string owner;  ///< A class such as "Plane", or empty for a global.
    std::string name;
    std::string kind;  ///< "function", "field", or "type" for the name of a kind of table or string.
    /// In the notation of lua-language-server. That of a function is as in "(x: number, y?: number): Sprite".
    std::string type;
    std::string help;
};

/// Every function, field, register, effect's parameter and type. An effect's owner is its name, as in "WaveEffect".
std::vector<Description> describe_api();

/// The same as a JSON array of objects with those five keys.
std::string api_as_json();

/// The same as a definitions file for lua-language-server.
std::string api_as_definitions();
inline constexpr const char* definitions_file = "hblank.d.lua";

/// The .luarc.json that tells lua-language-server what a ROM lacks, and that its handlers are globals.
inline constexpr const char* editor_settings = R"({
  "runtime.version": "Lua 5.4",
  "runtime.builtin": {"io": "disable", "os": "disable", "debug": "disable", "package": "disable"},
  "diagnostics.disable": ["lowercase-global"]
}
)";

}  // namespace hblank::lua
