#include "cli/verbs.hpp"
#include "console/crashes.hpp"
#include "platform/interrupts.hpp"
#include "sources/cpp/trial.hpp"

int main(int argc, char** argv) {
    using namespace hblank::cli;
    hblank::report_crashes();
    hblank::report_endless_loops();
    hblank::platform::remove_leftovers_on_interrupt();
    if (argc > 1 && argv[1] == hblank::trial_argument) return hblank::run_trial({argv + 2, argv + argc});
    return run_command_line(
        argc, argv,
        {
            {"run", "Play a ROM, picture or map in a window, reloading it when it is saved", define_run},
            {"debug", "The same with the debugger open, paused", define_debug},
            {"render", "Draw frames to a picture, sprite sheet, animation or video; needs no display", define_render},
            {"trace", "Print a frame's registers and writes, line by line, as JSON", define_trace},
            {"list", "List the built-in ROMs and effects, with their parameters", define_list},
            {"new", "Make NAME/NAME.cpp, a small working ROM, with its art", define_new},
            {"pack", "Make a zip of a game to hand out, for Linux, Windows or a browser", define_pack},
        });
}
