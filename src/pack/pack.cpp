#include "pack/pack.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "export/formats/png.hpp"
#include "lua/rom.hpp"
#include "pack/kit.hpp"
#include "pack/output/icon.hpp"
#include "pack/output/names.hpp"
#include "pack/output/zip.hpp"
#include "pack/trial.hpp"
#include "packed/manifest.hpp"
#include "platform/interrupts.hpp"
#include "platform/paths.hpp"
#include "roms/built_in.hpp"
#include "sources/cpp/built_module.hpp"
#include "sources/cpp/cpp_files.hpp"
#include "sources/cpp/module.hpp"
#include "sources/setup_file.hpp"
#include "sources/source.hpp"

namespace hblank::pack {
namespace {

/// A temporary folder. Ctrl-C waits for stop_if_interrupted(), and acts once the folder is gone.
class Scratch {
public:
    Scratch() {
        platform::defer_interrupts(true);
        fs::create_directory(path_);
        fs::permissions(path_, fs::perms::owner_all);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code in_use;
        fs::remove_all(path_, in_use);
        platform::defer_interrupts(false);
    }

    const Path& path() const { return path_; }

private:
    Path path_ = draft_for(fs::canonical(fs::temp_directory_path()) / "pack");
};

Path whole_path(const std::string& name) {
    const Path path = fs::absolute(assets::locate(name)).lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

/// From the folder, in order.
std::vector<std::string> names_under(const Path& folder) {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_directory()) names.push_back(entry.path().lexically_relative(folder).generic_string());
    }
    std::ranges::sort(names);
    return names;
}

void copy_folder(const Path& from, const Path& to) {
    for (const std::string& name : names_under(from)) put_file(to / name, bytes_of(from / name));
}

Picture middle_square(Picture picture) {
    const auto [width, height] = picture.size;
    const int side = std::min(width, height);
    return crop(picture, {(width - side) / 2, (height - side) / 2, side, side});
}

class Packer {
public:
    explicit Packer(const Options& options) : options_(options) {
        source_.in_window = true;
        if (const char* own = extension_of(path_) == ".dll" ? "windows" : "linux";
            is_module() && options.system != own) {
            throw Error(fmt::format("{}: it is machine code for {}. To pack it for {}, give its C++ file or folder",
                                    source_.source, own, options.system));
        }
        Path named = whole_path(options.source.source);
        if (named.filename() == "main.lua") named = named.parent_path();
        if (title_.empty()) title_ = (fs::is_directory(named) ? named.filename() : named.stem()).string();
        check_title(title_);
    }

    Report pack() {
        if (!options_.window.icon.empty()) {
            inputs_.push_back(whole_path(options_.window.icon));
            icon_ = icon_of(canvas_of(failing_in("--icon", [&] { return load_image(options_.window.icon); })));
        }
        const GameFiles files = gather();
        const Layout layout(files);
        write_data(layout);
        check_names(names_under(game_), options_.system == "windows");
        check(files, layout);
        const std::string program = add_player();
        copy_folder(kit_.folder() / "licences", game_ / "licences");
        if (for_web()) add_page();
        write_zip(program);
        return report_;
    }

private:
    bool is_code() const { return kind_ == SourceKind::code; }
    bool is_script() const { return kind_ == SourceKind::script; }
    bool is_module() const { return is_code() && is_built_module(path_) && !fs::is_directory(path_); }
    bool is_art() const { return hblank::is_art(kind_); }
    bool for_web() const { return options_.system == "web"; }
    Paths cpp_files() const { return fs::is_directory(path_) ? cpp_files_in(path_) : Paths{path_}; }

    Paths folders() const {
        if (is_art()) return {path_.parent_path()};
        if (is_script()) return {lua::folder_of(path_), platform::assets_folder()};
        if (!is_code()) return {platform::assets_folder()};
        return {fs::canonical(fs::is_directory(path_) ? path_ : path_.parent_path()), platform::assets_folder()};
    }

    GameFiles gather() {
        const std::shared_ptr<Console> console = open_source(source_, inputs_);
        input_ = console->log();
        frames_ = failing_in(source_.source, [&] { return try_game(*console, !is_art()); });

        GameFiles files(folders(), options_.left_out, is_code() || is_script());
        if (is_art()) {
            for (const std::string& source : source_.sources()) files.take_all(whole_path(source));
        } else {
            for (const auto& [name, path] : console->rom().loader().found()) files.take_named(name);
        }
        for (const std::string& name : options_.added) failing_in("--add", [&] { files.take_all(whole_path(name)); });
        if (is_code() || is_script()) take_what_the_code_names(files);
        // A built-in ROM's art is in the folder of its name.
        if (kind_ == SourceKind::built_in) files.take_all(platform::assets_folder() / source_.source);
        for (const auto& [file, contents] : files.taken()) inputs_.push_back(file);
        return files;
    }

    std::vector<Phrase> phrases_of_cpp() const {
        std::vector<Phrase> phrases;
        for (const std::string& code : kit_.preprocess(cpp_files(), scratch_.path())) {
            for (Phrase& phrase : phrases_in(code)) phrases.push_back(std::move(phrase));
        }
        return phrases;
    }

    void take_what_the_code_names(GameFiles& files) {
        if (is_script()) {
            files.take_what_scripts_name();
        } else if (is_module()) {
            files.take_all_art();
        } else {
            files.take_spelt(phrases_of_cpp());
        }

        constexpr std::size_t most_named = 10;
        std::vector<std::string> passed = files.passed_over();
        if (passed.empty()) return;
        if (const std::size_t count = passed.size(); count > most_named) {
            passed.resize(most_named);
            passed.push_back(fmt::format("and {} more", count - most_named));
        }
        report_.notes.push_back(
            fmt::format("nothing names these, so they were left out (--add takes them): {}", fmt::join(passed, ", ")));
    }

    void write_data(const Layout& layout) {
        Manifest manifest{source_, is_art(), layout.copy_to(data_), options_.window};
        if (kind_ != SourceKind::built_in) manifest.options.source = is_code() ? "rom" : path_.filename().string();
        if (is_script()) manifest.options.source = lua::main_script_of(path_).filename().string();
        if (is_module()) put_file(data_ / (manifest.options.source += extension_of(path_)), bytes_of(path_));
        for (std::string& layer : manifest.options.layers) {
            layer = layout.place_of(whole_path(layer)).lexically_relative(manifest.folders[0]).generic_string();
        }
        manifest.window.title = title_;
        manifest.window.icon = "icon.png";
        put_file(data_ / Manifest::file_name, manifest_text(manifest));
        if (options_.window.icon.empty()) icon_ = icon_of(middle_square(frames_[1]));
        write_png(data_ / manifest.window.icon, icon_);
    }

    void check(const GameFiles& files, const Layout& layout) {
        const Path module = is_code() ? build_module(path_, inputs_, platform::never_cancelled) : Path();
        const auto start_rom = [&](const std::string& name, const RomContext& context) {
            return is_code() ? start_module(module, context)
                             : std::make_shared<Console>(built_in_or_script(name), context);
        };
        try {
            if (try_packed_game(data_, start_rom, input_, !is_art(), files, layout) == frames_) return;
        } catch (const Error& error) {
            std::string cause = error.what();
            const std::string folder = (game_ / "").string();
            for (std::size_t at = 0; (at = cause.find(folder)) != std::string::npos;) cause.erase(at, folder.size());
            throw Error(source_.source + ": the packed game would fail: " + cause);
        }
        if (try_game(*open_source(source_, inputs_), !is_art()) == frames_) {
            throw Error(source_.source +
                        ": the packed game would show other pictures. Give --add for each file that it "
                        "reads by itself, and have it name them from its own folder");
        }
        report_.notes.emplace_back("the game differs from run to run, so its frames could not be compared");
    }

    /// Returns the name of the program.
    std::string add_player() {
        const bool links = is_code() && !is_module();
        const Path player = links ? scratch_.path() / "player" : kit_.folder() / "player";
        if (links) failing_in(source_.source, [&] { kit_.link(cpp_files(), scratch_.path(), player); });
        if (for_web()) {
            copy_folder(player, game_);
            return {};
        }
        std::string bytes = bytes_of(player / kit_.output());
        if (options_.system == "windows") set_program_icon(bytes, icon_);
        // A DLL names the program whose functions it uses.
        const bool must_be_hblank = is_module() && options_.system == "windows";
        std::string name = (must_be_hblank ? "hblank" : program_name(title_)) + extension_of(kit_.output());
        put_file(game_ / name, bytes);
        return name;
    }

    void add_page() {
        copy_folder(kit_.folder() / "page", game_);
        std::vector<std::string> files;
        const auto add = [&](const std::string& name) {
            files.push_back(fmt::format(R"({{"name":{},"size":{}}})", json_string(name), fs::file_size(game_ / name)));
        };
        add("game.wasm");
        for (const std::string& name : names_under(data_)) add("data/" + name);
        const Path page = game_ / "index.html";
        put_file(page, filled_page(bytes_of(page), title_, fmt::format("[{}]", fmt::join(files, ","))));
    }

    void write_zip(const std::string& program) {
        constexpr std::size_t most_files_on_itch = 1000;
        const std::string top = for_web() ? "" : program_name(title_) + "/";
        ZipWriter zip(output_);
        for (const std::string& name : names_under(game_)) {
            stop_if_interrupted();
            const std::string bytes = bytes_of(game_ / name);
            zip.add(top + name, bytes, name == program);
            report_.files.push_back({top + name, bytes.size()});
        }
        report_.size = zip.finish();
        output_.commit();
        if (for_web() && report_.files.size() > most_files_on_itch) {
            report_.notes.push_back(fmt::format("itch.io takes a page of at most {} files", most_files_on_itch));
        }
    }

    const Options& options_;
    SourceOptions source_ = resolved(options_.source);
    SourceKind kind_ = source_kind(source_.source);
    Path path_ = whole_path(source_.source);
    std::string title_ = options_.window.title;
    Kit kit_{options_.system};

    Scratch scratch_;
    Path game_ = scratch_.path() / "game";  ///< What goes into the zip.
    Path data_ = game_ / "data";
    Paths inputs_;
    OutputFile output_{options_.output, [this] { return inputs_; }};

    InputLog input_;
    std::vector<Canvas> frames_;
    Canvas icon_;
    Report report_;
};

}  // namespace

Report pack_game(const Options& options) { return Packer(options).pack(); }

}  // namespace hblank::pack
