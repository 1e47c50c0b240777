#include "sources/source.hpp"

#include <algorithm>

#include "assets/file_log.hpp"
#include "base/words.hpp"
#include "console/recording.hpp"
#include "lua/rom.hpp"
#include "roms/built_in.hpp"
#include "setup/art_rom.hpp"
#include "setup/overrides.hpp"
#include "setup/setup_text.hpp"
#include "sources/cpp/built_module.hpp"
#include "sources/cpp/compiler.hpp"
#include "sources/cpp/cpp_files.hpp"
#include "sources/cpp/module.hpp"
#include "sources/setup_file.hpp"

namespace hblank {
namespace {

void check_openable(const std::string& source, const Path& path) {
    if (std::error_code cause; !fs::exists(path, cause)) {
        if (cause) throw Error(source + ": " + cause.message());
        if (path.has_extension() || path.has_parent_path()) throw Error(source + ": no such file");
        throw Error(source + ": no such file or built-in ROM; use " + one_of(built_in_roms()) +
                    nearest_hint(source, names_of(built_in_roms())));
    }
    if (source_kind(source) == SourceKind::unknown) {
        throw Error(
            source +
            ": its extension is not that of a ROM (.lua, .cpp, .so, .dll), a set-up (.toml), "
            "a Tiled map or a sheet (.tmx, .tmj, .json) or a picture (.png, .jpg, .gif, .bmp, .webp, .tga, .aseprite)");
    }
}

/// Notes each file, and refuses those that cannot be opened together.
void check_sources(const SourceOptions& options, Paths& files) {
    for (const std::string& source : options.sources()) {
        failing_at_source(options, source, [&] {
            if (is_setup_file(source)) throw Error(source + ": a set-up must be the first source");
            if (source_kind(source) != SourceKind::built_in) {
                files.push_back(fs::absolute(assets::locate(source)));
                check_openable(source, assets::locate(source));
            }
            if (!options.layers.empty() && !is_art(source_kind(source))) {
                throw Error(source + ": a ROM runs alone. Only pictures, animations and maps can be layers");
            }
        });
    }
    if (!options.tag.empty() && !is_art(source_kind(options.source))) {
        throw Error(options.full_place_of("tag", options.tag) + ": a ROM plays its own animations");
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

std::shared_ptr<Console> open_source(const SourceOptions& given, Paths& files, const ModuleChecks& checks) {
    if (is_setup_file(given.source)) files.push_back(fs::absolute(assets::locate(given.source)));
    const SourceOptions options = resolved(given);
    check_sources(options, files);
    const bool art = is_art(source_kind(options.source));
    std::vector<std::string> tried;
    RomContext context = options.context();
    context.files_tried = &tried;
    const std::string recording = options.takes_replay ? options.replay : "";
    if (!recording.empty()) files.push_back(fs::absolute(assets::locate(recording)));
    const std::optional<InputLog> replay = read_any_recording(recording);
    if (replay) context.saved = replay->saved;
    if (art) context.folders = {""};

    std::shared_ptr<Console> console;
    try {
        console = start_source(options, context, files, checks);
    } catch (const Error&) {
        files.insert(files.end(), tried.begin(), tried.end());
        throw;
    }
    const std::vector<std::string>& read = console->rom().loader().files();
    files.insert(files.end(), read.begin(), read.end());

    apply_overrides(*console, options, art);
    if (replay) console->replay(*replay);
    return console;
}

}  // namespace hblank
