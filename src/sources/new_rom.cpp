#include "sources/new_rom.hpp"

#include <map>

#include "lua/description.hpp"
#include "platform/paths.hpp"
#include "sources/cpp/compiler.hpp"
#include "sources/cpp/cpp_files.hpp"

namespace hblank {

Path make_new_rom(const Path& folder, bool in_lua) {
    Path whole = fs::absolute(folder).lexically_normal();
    if (!whole.has_filename()) whole = whole.parent_path();
    if (is_cpp(whole) || extension_of(whole) == ".lua")
        throw Error(folder.string() + ": give a name with no extension, such as " + whole.stem().string());
    Path source = folder / (in_lua ? "main.lua" : whole.filename().string() + ".cpp");

    const Path starter = platform::assets_folder() / "starter";
    if (starter.is_relative() || !fs::is_directory(starter)) {
        throw Error("hblank's assets are not installed beside " + platform::executable_path().string());
    }
    std::map<Path, std::string> files{{source, read_file(starter / (in_lua ? "starter.lua" : "starter.cpp"))}};
    for (const Path& art : fs::directory_iterator(starter)) {
        if (art.extension() == ".png") files[folder / art.filename()] = read_file(art);
    }
    if (in_lua) {
        files[folder / ".luarc.json"] = lua::editor_settings;
        files[folder / lua::definitions_file] = lua::api_as_definitions();
    } else {
        for (const std::string& flag : Compiler::language_flags()) files[folder / "compile_flags.txt"] += flag + '\n';
    }

    const auto refuse_to_replace = [](const Path& file) {
        if (fs::exists(fs::symlink_status(file))) throw Error(file.string() + " already exists, so nothing was made");
    };
    refuse_to_replace(source);
    for (const auto& [file, bytes] : files) refuse_to_replace(file);
    if (std::error_code cause; !fs::create_directories(folder, cause) && cause) {
        throw Error(folder.string() + ": cannot make that folder: " + cause.message());
    }
    for (const auto& [file, bytes] : files) write_file(file, bytes);
    return source;
}

}  // namespace hblank
