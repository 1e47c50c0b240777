#include "sources/source.hpp"

#include <algorithm>

#include "assets/file_log.hpp"
#include "base/words.hpp"
#include "console/recording.hpp"
#include "lua/rom.hpp"
#include "roms/built_in.hpp"
#include "setup/art_rom.hpp"
#include "setup/overrides.hpp"
#include "sources/cpp/built_module.hpp"
#include "sources/cpp/compiler.hpp"
#include "sources/cpp/cpp_files.hpp"
#include "sources/cpp/module.hpp"

namespace hblank {
namespace {

void check_openable(const std::string& source, const Path& path) {
    if (std::error_code cause; !fs::exists(path, cause)) {
        if (cause) throw Error(source + ": " + cause.message());
        if (path.has_extension() || path.has_parent_path()) throw Error(source + ": no such file");
        throw Error(source + ": no such file or built-in ROM; use " + one_of(built_in_roms()));
    }
    if (source_kind(source) == SourceKind::unknown) {
        throw Error(source +
                    ": its extension is not that of a ROM (.lua, .cpp, .so, .dll), a Tiled map (.tmx, .tmj, .json) "
                    "or a picture (.png, .jpg, .gif, .bmp, .webp, .tga)");
    }
}

std::shared_ptr<Console> start_code(const Path& path, RomContext context, Paths& files, const ModuleChecks& checks) {
    const Path module = build_module(path, files, checks.cancel);
    context.folders = {(fs::is_directory(path) ? path : path.parent_path()).string()};
    if (checks.vet) checks.vet(module, context);
    return start_module(module, context);
}

std::shared_ptr<Console> start_script(const std::string& source, RomContext context) {
    context.folders = {lua::folder_of(source).string()};
    try {
        return std::make_shared<Console>(lua::rom_type(source), context);
    } catch (const Error& error) {
        const auto place = lua::place_in(error.what());
        // The place becomes a path from the working folder, which an editor can follow.
        if (!place || !std::string_view(error.what()).starts_with(place->file))
            throw Error(source + ": " + error.what());
        throw Error(((fs::is_directory(source) ? Path(source) : Path(source).parent_path()) / "").string() +
                    error.what());
    }
}

std::shared_ptr<Console> start_source(const SourceOptions& options, const RomContext& context, Paths& files,
                                      const ModuleChecks& checks) {
    const std::string& source = options.source;
    const SourceKind kind = source_kind(source);
    if (kind == SourceKind::built_in) {
        return failing_in(source, [&] { return std::make_shared<Console>(built_in_rom(source), context); });
    }
    const Path path = assets::locate(source);
    files.push_back(fs::absolute(path));
    check_openable(source, path);
    if (kind == SourceKind::script) return start_script(source, context);
    if (kind != SourceKind::code) return std::make_shared<Console>(art_rom(options), context);
    try {
        return start_code(fs::absolute(path), context, files, checks);
    } catch (const CompileError& error) {
        throw Error(source + " does not compile:\n" + error.what());
    } catch (const Error& error) {
        throw Error(source + ": " + error.what());
    }
}

}  // namespace

SourceKind source_kind(const std::string& source) {
    if (find_name(built_in_roms(), source) >= 0) return SourceKind::built_in;
    if (lua::is_rom(source)) return SourceKind::script;
    if (std::error_code missing;
        is_cpp(source) || is_built_module(source) || fs::is_directory(assets::locate(source), missing))
        return SourceKind::code;
    if (file_kind(source) == FileKind::picture) return SourceKind::picture;
    return file_kind(source) == FileKind::map ? SourceKind::map : SourceKind::unknown;
}

std::shared_ptr<Console> open_source(const SourceOptions& options, Paths& files, const ModuleChecks& checks) {
    const SourceKind kind = source_kind(options.source);
    const bool is_art = kind == SourceKind::picture || kind == SourceKind::map;
    std::vector<std::string> tried;
    RomContext context = options.context();
    context.files_tried = &tried;
    if (!options.replay.empty()) files.push_back(fs::absolute(assets::locate(options.replay)));
    const std::optional<InputLog> replay = read_any_recording(options.replay);
    if (replay) context.saved = replay->saved;
    if (is_art) context.folders = {""};

    std::shared_ptr<Console> console;
    try {
        console = start_source(options, context, files, checks);
    } catch (const Error&) {
        files.insert(files.end(), tried.begin(), tried.end());
        throw;
    }
    const std::vector<std::string>& read = console->rom().loader().files();
    files.insert(files.end(), read.begin(), read.end());

    failing_in(options.source, [&] { apply_overrides(*console, options, is_art); });
    if (replay) console->replay(*replay);
    return console;
}

}  // namespace hblank
