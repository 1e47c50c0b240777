#include "pack/pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <memory>

#include "base/words.hpp"
#include "cli/options.hpp"
#include "cli/verbs.hpp"
#include "pack/output/names.hpp"

namespace hblank::cli {

namespace {

void add_game_options(Command& command, pack::Options& options) {
    using Text = const std::string&;
    const auto add_name = [](std::vector<std::string>& names) {
        return [&names](Text text) {
            if (text.empty()) throw Error("it cannot be empty");
            names.push_back(text);
        };
    };
    command.group("Game");
    command.option("--title", "TEXT", "Of the window, page and program (default: the source's name)", [&](Text text) {
        pack::check_title(text);
        options.window.title = text;
    });
    command.option("--icon", "FILE", "A picture (default: a frame of the game)", options.window.icon);
    command.option("--add", "PATH", "Take this file or folder too; repeatable", add_name(options.added));
    command.option("--leave-out", "NAME", "A file or folder that the game can do without; repeatable",
                   add_name(options.left_out));
}

void pack_and_report(pack::Options options) {
    take_look(options.window, resolved(options.source));
    const pack::Report report = pack::pack_game(options);
    for (const auto& [name, size] : report.files) fmt::print("{:>10}  {}\n", size, name);
    constexpr std::uintmax_t kilobyte = 1024;
    fmt::print("{}: {} files, {} KB\n", options.output.string(), report.files.size(),
               (report.size + kilobyte - 1) / kilobyte);
    std::fflush(stdout);
    for (const std::string& note : report.notes) fmt::print(stderr, "hblank: {}\n", note);
}

}  // namespace

void define_pack(Command& command) {
    using Text = const std::string&;
    const auto options = std::make_shared<pack::Options>();
    const auto set_system = [&system = options->system](Text text) {
        system = lower_case(text);
        if (std::ranges::count(pack::systems, system) == 0) throw Error(no_such("system", text, pack::systems));
    };
    const auto set_output = [&output = options->output](Text text) {
        output = text;
        if (extension_of(output) != ".zip") throw Error(fmt::format("it must end in .zip, and '{}' does not", text));
    };
    command.option("--for", "linux|windows|web", "Where the game is to run", set_system, Command::Need::required);
    command.option("-o,--output", "FILE", "The .zip to write", set_output, Command::Need::required);
    add_source_options(command, options->source);
    add_game_options(command, *options);
    add_window_look_options(command, options->source, options->window);
    command.examples(R"(A --replay is run to see which files the game loads, and is not packed.

Examples:
  hblank pack rekka --for web -o rekka.zip
  hblank pack mine --for windows --title "My Game" --icon mine/icon.png -o mine.zip
  hblank pack sea.png --effect wave --crt --for linux -o sea.zip)");
    command.on_run([options] { pack_and_report(*options); });
}

}  // namespace hblank::cli
