#include "app/source.hpp"

#include <algorithm>

#include "app/art_rom.hpp"
#include "app/compiler.hpp"
#include "app/input_file.hpp"
#include "app/module_cache.hpp"
#include "app/overrides.hpp"
#include "roms/built_in.hpp"

namespace hblank {

namespace fs = std::filesystem;

namespace {

std::unique_ptr<Console> start(const RomType& type, const SourceOptions& options, std::vector<std::string> folders,
                               Paths& files) {
    std::vector<std::string> tried;
    try {
        auto console =
            std::make_unique<Console>(type, RomContext{std::move(folders), options.settings, options.size, &tried});
        const std::vector<std::string>& read = console->rom().loader().files();
        files.insert(files.end(), read.begin(), read.end());
        return console;
    } catch (const Error&) {
        files.insert(files.end(), tried.begin(), tried.end());
        throw;
    }
}

std::shared_ptr<Console> start_code(const SourceOptions& options, Paths& files) {
    const std::shared_ptr library = load_module(options.source, files);
    const auto entry = reinterpret_cast<RomEntry>(library->find("hblank_rom"));
    if (entry == nullptr) throw Error("it names no ROM. End it with HBLANK_ROM(YourType)");
    RomType type;
    entry(&type);
    const Path path = fs::absolute(options.source);
    const Path folder = fs::is_directory(path) ? path : path.parent_path();
    // The code must stay loaded until the ROM is gone.
    return {start(type, options, {folder.string()}, files).release(), [library](Console* console) { delete console; }};
}

std::shared_ptr<Console> start_rom(const SourceOptions& options, bool built_in, Paths& files) {
    try {
        auto console = built_in ? start(built_in_rom(options.source), options, {}, files) : start_code(options, files);
        override_scene(console->rom(), options);
        return console;
    } catch (const CompileError& error) {
        throw Error(options.source + " does not compile:\n" + error.what());
    } catch (const Error& error) {
        throw Error(options.source + ": " + error.what());
    }
}

std::shared_ptr<Console> start_source(const SourceOptions& options, Paths& files) {
    const SourceKind kind = source_kind(options.source);
    if (kind == SourceKind::built_in) return start_rom(options, true, files);

    const Path path = options.source;
    files.push_back(fs::absolute(path));
    if (std::error_code cause; !fs::exists(path, cause)) {
        if (cause) throw Error(options.source + ": " + cause.message());
        if (path.has_extension() || path.has_parent_path()) throw Error(options.source + ": no such file");
        throw Error(options.source + ": no such file or built-in ROM; use " + built_in_names());
    }
    if (kind == SourceKind::unknown) {
        throw Error(options.source +
                    ": its extension is not that of a C++ ROM (.cpp), a Tiled map (.tmx, .tmj, .json) "
                    "or a picture (.png, .jpg, .gif, .bmp, .webp, .tga)");
    }
    if (kind == SourceKind::code) return start_rom(options, false, files);
    return start(art_rom(options), options, {""}, files);
}

}  // namespace

SourceKind source_kind(const std::string& source) {
    if (std::ranges::count(built_in_roms(), source, &BuiltInRom::name) > 0) return SourceKind::built_in;
    if (std::error_code missing; is_cpp(source) || fs::is_directory(source, missing)) return SourceKind::code;
    if (file_kind(source) == FileKind::picture) return SourceKind::picture;
    return file_kind(source) == FileKind::map ? SourceKind::map : SourceKind::unknown;
}

std::shared_ptr<Console> open_source(const SourceOptions& options, Paths& files) {
    std::shared_ptr<Console> console = start_source(options, files);
    for (const std::string& effect : options.effects) {
        try {
            console->add_effect(effect);
        } catch (const Error& error) {
            throw Error(options.source + ": --effect: " + error.what());
        }
    }
    if (!options.replay.empty()) {
        files.push_back(fs::absolute(options.replay));
        console->replay(read_input_file(options.replay));
    }
    return console;
}

}  // namespace hblank
