#include "cli/verbs.hpp"
#include "console/crashes.hpp"
#include "platform/interrupts.hpp"
#include "platform/terminal.hpp"
#include "sources/cpp/trial.hpp"

namespace hblank::cli {
namespace {

int run_hblank(platform::Start start) {
    report_crashes();
    report_endless_loops();
    platform::remove_leftovers_on_interrupt();
    std::vector<std::string>& words = start.words;
    if (words.size() > 1 && words[1] == trial_argument) return run_trial(std::span(words).subspan(2));
    // A double click plays the demo, and a dropped file comes by its full path. A shortcut may name a verb.
    if (start.from_desktop && (words.size() == 1 || Path(words[1]).has_parent_path()))
        words.insert(words.begin() + 1, "run");
    return run_command_line(
        words,
        {
            {"run", "Play a ROM, picture or map in a window, reloading it when it is saved", define_run},
            {"debug", "The same with the debugger open, paused", define_debug},
            {"render", "Draw frames to a picture, sprite sheet, animation or video; needs no display", define_render},
            {"trace", "Print a frame's registers and writes, line by line, as JSON", define_trace},
            {"list", "List the built-in ROMs and effects, with their parameters", define_list},
            {"new", "Make a small working ROM, in C++ or Lua, with its art", define_new},
            {"pack", "Make a zip of a game to hand out, for Linux, Windows or a browser", define_pack},
            {"bake", "Write an effect as a shader for an engine, or as tables for a real console", define_bake},
        });
}

}  // namespace
}  // namespace hblank::cli

int main(int argc, char** argv) { return hblank::platform::run_program({argv, argv + argc}, hblank::cli::run_hblank); }
