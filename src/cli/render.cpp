#include <memory>

#include "cli/options.hpp"
#include "cli/verbs.hpp"
#include "export/png.hpp"

namespace hblank::cli {

void define_render(Command& command) {
    struct Options {
        SourceOptions source;
        std::string output;
        int frame = 0;
    };
    const auto options = std::make_shared<Options>();
    command.option("-o,--output", "FILE", "The PNG file to write", options->output, Command::Need::required);
    command.option("--frame", "N", "Which frame", [=](const std::string& text) { options->frame = parse_whole(text); });
    add_source_options(command, options->source);
    command.on_run([options] {
        Paths files;
        const auto console = open_source(options->source, files);
        console->seek(options->frame);
        console->step_frame();
        write_png(options->output, console->rom().picture());
    });
}

}  // namespace hblank::cli
