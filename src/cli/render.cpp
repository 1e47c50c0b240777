#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/words.hpp"
#include "cli/inputs.hpp"
#include "cli/options.hpp"
#include "cli/progress_line.hpp"
#include "cli/verbs.hpp"
#include "export/export.hpp"
#include "export/frames/margin.hpp"

namespace hblank::cli {

namespace {

struct RenderOptions {
    SourceOptions source;
    std::string output;
    ExportOptions file;
    bool frame_given = false;
    bool frames_given = false;
};

int parse_margin(const std::string& text) {
    try {
        return same_word(text, "auto") ? ExportOptions::automatic : parse_whole(text, 0, margin_limit);
    } catch (const Error&) {
        throw Error(fmt::format("it must be auto or a whole number from 0 to {}, not '{}'", margin_limit, text));
    }
}

void add_frame_options(Command& command, RenderOptions& options) {
    using Text = const std::string&;
    ExportOptions& file = options.file;
    command.group("Frames");
    command.option("--frame", "N", "One frame (default for a PNG: 0)", [&](Text text) {
        const int frame = parse_whole(text, 0, last_frame_limit);
        file.frames = {frame, frame};
        options.frame_given = true;
    });
    command.option("--frames", "FIRST..LAST", "A range of frames (default for the rest: one seamless loop)",
                   [&](Text text) {
                       const Lines range = parse_range(text);
                       if (range.last > last_frame_limit)
                           throw Error(fmt::format("the last frame can be {} at most", last_frame_limit));
                       file.frames = {range.first, range.last};
                       options.frames_given = true;
                   });
    command.option("--line", "Y", "Stop once this line is drawn; the rows below show the frame before, dimmed",
                   [&](Text text) { file.last_line = parse_whole(text); });
    command.option("--fps", "N", "Frames a second in the file; the speed stays true (default: 60, or 50 for a GIF)",
                   [&](Text text) { file.rate = parse_whole(text, 1, frames_per_second); });
    command.option_with_optional_value(
        "--sheet", "COLUMNS", "All frames in one PNG grid, with Aseprite-style JSON beside it",
        [&](Text text) { file.sheet_columns = text.empty() ? ExportOptions::automatic : parse_whole(text, 1); });
    command.option("--pad", "N|auto", "A margin all round; auto holds all that effects move (default for a sheet)",
                   [&](Text text) { file.margin = parse_margin(text); });
}

ExportOptions checked(const RenderOptions& options, const SourceOptions& whole) {
    if (options.frame_given && options.frames_given) throw UsageError("give --frame or --frames, not both");
    ExportOptions file = options.file;
    file.path = options.output;
    file.look = look_of(whole);
    if (file.look.crt && file.look.scale == 1) throw UsageError("--crt needs a --scale of 2 or more");
    try {
        check_export_options(file);
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
    return file;
}

void render(const RenderOptions& given) {
    const SourceOptions options = resolved(given.source);
    const ExportOptions file = checked(given, options);
    std::shared_ptr<Console> latest;
    const auto start = [&] {
        Paths opened;
        latest.reset();
        const std::shared_ptr<Console> console = latest = open_source(options, opened);
        Run run = run_of(console);
        run.inputs = [console, opened] { return inputs_of(*console, opened); };
        return run;
    };
    const Subject subject{start, !is_art(source_kind(options.source))};

    ProgressLine progress(file.path.filename().string());
    const ExportListener listener{.note =
                                      [&](const std::string& text) {
                                          progress.clear();
                                          fmt::print(stderr, "hblank: {}\n", text);
                                      },
                                  .progress = [&](int done, int total) { progress.show(done, total); }};
    const std::string summary = export_frames(subject, file, listener);
    progress.clear();
    if (const std::string unmet = latest->unmet(); !unmet.empty()) listener.note(unmet);
    if (!summary.empty()) fmt::print("{}\n", summary);
}

}  // namespace

void define_render(Command& command) {
    const auto options = std::make_shared<RenderOptions>();
    command.option("-o,--output", "FILE",
                   "What to write: .png, .gif, .webp, or with ffmpeg .mp4, .webm, .mov, .mkv, .ogv", options->output,
                   Command::Need::required);
    add_source_options(command, options->source);
    add_frame_options(command, *options);
    add_look_options(command, options->source);
    command.examples(R"(Examples:
  hblank render rekka --frame 600 --scale 3 -o shot.png
  hblank render sea.png --effect wave -o sea.gif
  hblank render sky.png hero.aseprite --tag run --effect scroll:x=1,plane=sky -o run.webp
  hblank render boss.png --effect strips:preset=comb --sheet -o boss-sheet.png
  hblank render level.tmx --effect wave --frames 0..59 -o frame_%03d.png)");
    command.on_run([options] { render(*options); });
}

}  // namespace hblank::cli
