#include "cli/options.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <memory>

#include "lua/rom.hpp"
#include "sources/cpp/cpp_files.hpp"

namespace hblank::cli {

namespace {

void add_source(SourceOptions& options, const std::string& source, bool is_first) {
    if (source.empty()) throw Error("it cannot be empty");
    (is_first ? options.source : options.layers.emplace_back()) = source;
    if (source_kind(source) == SourceKind::built_in && (!cpp_files_in(source).empty() || lua::is_rom(source))) {
        fmt::print(stderr, "hblank: this is the built-in {0}. For the folder of that name, write ./{0}\n", source);
    }
}

void add_setup_options(Command& command, SourceOptions& options, bool of_look) {
    for (const SetupOption& option : setup_options()) {
        if (option.is_look != of_look) continue;
        const auto read = [&](const std::string& text) { option.read(options, text); };
        if (option.kind == SetupOption::Kind::flag) {
            command.flag("--" + option.name, option.help, [read] { read("true"); });
        } else {
            const bool repeats = option.kind == SetupOption::Kind::repeatable;
            command.option("--" + option.name, option.form, option.help + std::string(repeats ? "; repeatable" : ""),
                           read);
        }
    }
}

}  // namespace

void add_source_options(Command& command, SourceOptions& options, Command::Need source) {
    using Text = const std::string&;
    const auto count = std::make_shared<int>();
    command.option(
        "SOURCE", "",
        "A built-in ROM's name, a .lua or .cpp file or its folder, a built module,\n"
        "a .toml set-up, or art: a picture, an animation, an Aseprite file, a sheet's\n"
        "JSON or a Tiled map. Art is repeatable, as layers from the back",
        [&options, count](Text text) { add_source(options, text, (*count)++ == 0); }, source);
    command.group("Picture");
    add_setup_options(command, options, false);
    command.option("--save", "FILE.toml", "Write the sources and these options as a set-up", [&](Text text) {
        check_setup_target(text);
        options.save = text;
    });
    command.after_run([&] {
        if (!options.save.empty()) save_setup(options, options.save);
    });
}

void add_look_options(Command& command, SourceOptions& options) {
    command.group("Look");
    add_setup_options(command, options, true);
}

Lines parse_range(const std::string& text) {
    const std::size_t dots = text.find("..");
    const int first = parse_whole(text.substr(0, dots));
    const int last = dots == std::string::npos ? first : parse_whole(text.substr(dots + 2));
    if (last < first) throw Error(fmt::format("it must be FIRST..LAST with the lower number first, not '{}'", text));
    return {first, last};
}

}  // namespace hblank::cli
