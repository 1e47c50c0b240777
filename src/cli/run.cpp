#include <memory>
#include <utility>

#include "app/tools.hpp"
#include "cli/options.hpp"
#include "cli/verbs.hpp"
#include "export/frames/clip.hpp"
#include "player/desktop/loop.hpp"
#include "sources/reloader.hpp"
#include "tuning/tuning_view.hpp"

namespace hblank::cli {

namespace {

struct RunOptions {
    SourceOptions source;
    WindowOptions window;
};

void add_window_options(Command& command, SourceOptions& source, WindowOptions& window) {
    using Text = const std::string&;
    add_window_look_options(command, source, window);
    command.flag("--mute", "Start with the sound off", window.muted);
    command.group("Time");
    command.option("--frame", "N", "Start at this frame",
                   [&](Text text) { window.frame = parse_whole(text, 0, last_frame_limit); });
    command.option("--line", "Y", "Start paused, once this line is drawn",
                   [&](Text text) { window.line = parse_whole(text); });
    command.option("--break", "WHEN",
                   "Play in the debugger until frame=N, line=Y, a change of a register\n"
                   "(sea.scroll_x) or sea.scroll_x>100; join with commas; repeatable",
                   [&](Text text) { window.breakpoints.push_back(text); });
    command.option("--record", "FILE", "Write the input of this run to a file", window.record);
    command.option("--quit-after", "N", "Close the window after N frames",
                   [&](Text text) { window.quit_after = parse_whole(text); });
}

/// It leaves `source` as it was last tuned.
void play_source(SourceOptions& source, WindowOptions window) {
    source.in_window = true;
    take_look(window, resolved(source));
    Reloader reloader(source);
    std::shared_ptr<Console> console = reloader.open_now();
    Tuner tuner(reloader);
    Tools tools = developer_tools(&tuner);
    tools.make_tuning_view = [&](SdlWindow& in, Transport& transport) {
        return make_tuning_view(in, transport, tuner);
    };
    play(std::move(console), window, std::move(tools));
    if (!source.save.empty()) source = tuner.first_setup();
}

void define_window_verb(Command& command, bool debug, const std::string& examples) {
    const auto options = std::make_shared<RunOptions>();
    options->window.debug = debug;
    add_source_options(command, options->source, Command::Need::optional);
    add_window_options(command, options->source, options->window);
    command.examples(
        "With no SOURCE it plays rekka. F2 in the window lists the keys.\n"
        "A C++ ROM is native code, and runs with your rights.\n\nExamples:\n" +
        examples);
    command.on_run([options] { play_source(options->source, options->window); });
}

}  // namespace

void add_window_look_options(Command& command, SourceOptions& source, WindowOptions& window) {
    add_look_options(command, source);
    command.flag("--fit", "Fill the window, instead of zooming by a whole number", window.fit);
    command.flag("--fullscreen", "Start in fullscreen", window.fullscreen);
}

void define_run(Command& command) {
    define_window_verb(command, false,
                       "  hblank run mine/mine.cpp\n"
                       "  hblank run photo.png --effect strips:preset=comb\n"
                       "  hblank run rekka --crt --record best.input");
}

void define_debug(Command& command) {
    define_window_verb(command, true,
                       "  hblank debug mine/mine.cpp\n"
                       "  hblank debug split --break frame=60,line=208\n"
                       "  hblank debug rekka --replay best.input --frame 1200");
}

}  // namespace hblank::cli
