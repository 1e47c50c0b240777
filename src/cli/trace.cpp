#include "history/report/trace.hpp"

#include <cstdio>
#include <memory>

#include "base/files.hpp"
#include "cli/inputs.hpp"
#include "cli/options.hpp"
#include "cli/verbs.hpp"
#include "export/files/output_file.hpp"
#include "export/frames/clip.hpp"
#include "history/report/register_table.hpp"

namespace hblank::cli {
namespace {

using history::TableRequest;

struct TraceOptions {
    SourceOptions source;
    std::string output;
    std::optional<int> frame;
    std::optional<Lines> frames;
    std::optional<Point> pixel;
    std::vector<std::string> registers;
    std::optional<int> fraction_bits;

    bool wants_table() const { return !registers.empty(); }
};

Point parse_pixel(const std::string& text) {
    const auto [x, y] = split_pair(text, ",", "X,Y");
    return {parse_whole(x), parse_whole(y)};
}

bool is_c_file(const Path& file) { return extension_of(file) == ".c" || extension_of(file) == ".h"; }

void check_usage(const TraceOptions& options) {
    const bool table_file = is_c_file(options.output) || extension_of(options.output) == ".csv";
    if (options.frame && options.frames) throw UsageError("give --frame or --frames, not both");
    if (!options.output.empty() && !table_file && extension_of(options.output) != ".json") {
        throw UsageError("-o: '" + options.output + "' must end in .json or, with --register, in .csv, .c or .h");
    }
    if (options.wants_table()) {
        if (options.pixel) throw UsageError("give --register or --pixel, not both");
        if (!options.output.empty() && !table_file) throw UsageError("--register writes .csv, .c or .h, not JSON");
    } else if (table_file || options.fraction_bits ||
               (options.frames && options.frames->last > options.frames->first)) {
        throw UsageError("a table of frames needs a register: name one, as in --register plane0.scroll_x");
    }
}

void write(const TraceOptions& options, Console& console, const history::TextSink& out) {
    const int frame = options.frame.value_or(0);
    const auto [first, last] = options.frames.value_or(Lines{frame, frame});
    if (options.wants_table()) {
        const auto format = is_c_file(options.output) ? TableRequest::Format::c_array : TableRequest::Format::csv;
        history::write_register_table(console, {options.registers, first, last, format, options.fraction_bits}, out);
        return;
    }
    console.seek(first);
    history::History history(console.rom());
    console.seek(first + 1);
    if (options.pixel) {
        history::write_pixel_trace(history, first, *options.pixel, out);
    } else {
        history::write_trace(history, first, out);
    }
}

void trace(const TraceOptions& options) {
    check_usage(options);
    Paths opened;
    const auto console = open_source(options.source, opened);
    if (options.output.empty()) {
        write(options, *console, [](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); });
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw Error("cannot write to standard output");
        return;
    }
    OutputFile file(options.output, [&] { return inputs_of(*console, opened); });
    write(options, *console, [&](std::string_view text) { file.write(text); });
    file.commit();
}

}  // namespace

void define_trace(Command& command) {
    using Text = const std::string&;
    const auto options = std::make_shared<TraceOptions>();
    command.option("--frame", "N", "Which frame (default: 0)",
                   [=](Text text) { options->frame = parse_whole(text, 0, last_frame_limit); });
    command.option("--pixel", "X,Y", "Explain the colour of this pixel instead",
                   [=](Text text) { options->pixel = parse_pixel(text); });
    command.option("-o,--output", "FILE", "Write to a .json file or, with --register, a .csv, .c or .h file",
                   options->output);
    command.group("Registers as tables");
    command.option("--register", "NAME",
                   "Such as sea.scroll_x, backdrop or palette0[5]: a row a frame, a column a line; repeatable",
                   [=](Text text) { options->registers.push_back(text); });
    command.option("--frames", "FIRST..LAST", "The table's frames", [=](Text text) {
        options->frames = parse_range(text);
        parse_whole(std::to_string(options->frames->last), 0, last_frame_limit);
    });
    command.option("--fraction-bits", "N", "Round to whole numbers with N fraction bits (default: exact values)",
                   [=](Text text) { options->fraction_bits = parse_whole(text, 0, Fixed::fraction_bits); });
    add_source_options(command, options->source);
    command.examples(
        "Examples:\n"
        "  hblank trace rekka --frame 600 | jq '.lines[100].planes[0].scroll_x'\n"
        "  hblank trace rekka --frame 600 --pixel 128,100\n"
        "  hblank trace sea.png --effect wave --register scroll_x --frames 0..71 --fraction-bits 0 -o wave.h");
    command.on_run([options] { trace(*options); });
}

}  // namespace hblank::cli
