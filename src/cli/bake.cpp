#include "bake/bake.hpp"

#include <algorithm>
#include <cstdio>
#include <memory>

#include "cli/options.hpp"
#include "cli/verbs.hpp"

namespace hblank::cli {
namespace {

struct BakeOptions {
    SourceOptions source;
    bake::Job job;
};

void run_bake(const BakeOptions& options) {
    Paths opened;
    bake::Job job = options.job;
    const SourceOptions source = resolved(options.source);
    job.is_code = !is_art(source_kind(source.source));
    job.open = [&] { return open_source(source, opened); };
    job.opened = [&] { return opened; };
    bake::bake(job, [](std::string_view text) {
        std::fwrite(text.data(), 1, text.size(), stdout);
        std::fflush(stdout);
    });
}

}  // namespace

void define_bake(Command& command) {
    using Text = const std::string&;
    const auto options = std::make_shared<BakeOptions>();
    const auto choose_frames = [=](int first, int last) {
        if (options->job.frames) throw Error("give --frame or --frames, not both");
        options->job.frames = {first, parse_whole(std::to_string(last), 0, last_frame_limit)};
    };
    command.option(
        "--for", "TARGET", one_of(bake::target_names()),
        [=](Text text) {
            const Names names = bake::target_names();
            if (std::ranges::count(names, text) == 0) throw Error(no_such("target", text, names));
            options->job.target = text;
        },
        Command::Need::required);
    command.option(
        "-o,--output", "FOLDER", "Where to write; it is made if need be",
        [=](Text text) {
            if (text.empty()) throw Error("it cannot be empty");
            options->job.folder = text;
        },
        Command::Need::required);
    command.option("--frame", "N", "One frame",
                   [=](Text text) { choose_frames(parse_whole(text), parse_whole(text)); });
    command.option("--frames", "FIRST..LAST", "A range of frames (default: one seamless loop)",
                   [=](Text text) { choose_frames(parse_range(text).first, parse_range(text).last); });
    command.option("--leave-out", "NAME",
                   "Do without a plane, palette, register (as in sea.tint) or sprites; repeatable",
                   [=](Text text) { options->job.left_out.push_back(text); });
    add_source_options(command, options->source);
    command.examples(R"(Examples:
  hblank bake sea.png --effect wave --for godot -o wave
  hblank bake sea.png --effect wave --size 256x224 --edge wrap --for snes -o wave)");
    command.on_run([options] { run_bake(*options); });
}

}  // namespace hblank::cli
