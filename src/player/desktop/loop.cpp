#include "player/desktop/loop.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <thread>
#include <utility>

#include "console/crashes.hpp"
#include "platform/interrupts.hpp"
#include "platform/terminal.hpp"
#include "window/alert.hpp"

namespace hblank {

void play(std::shared_ptr<Console> console, const WindowOptions& options, Tools tools) {
    try {
        for (Player player(std::move(console), options, std::move(tools)); !player.done();) {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) player.handle(event);
            // Not SDL_WaitEventTimeout: under X11 its wake-up can outlive the window, and end the program in an error.
            std::this_thread::sleep_for(player.iterate(std::chrono::steady_clock::now().time_since_epoch()));
        }
    } catch (const NoDisplay& error) {
        throw Error(fmt::format("{}. {}", error.what(),
                                options.developer_keys
                                    ? "`hblank render SOURCE -o FILE` needs none"
                                    : "It needs a desktop with X11 (libX11 and libXext) or Wayland"));
    }
    platform::defer_interrupts(false);
}

int run_game(const WindowOptions& options, const std::function<void()>& work) {
    try {
        report_crashes();
        work();
        return 0;
    } catch (const std::exception& error) {
        // Not fmt::print, which throws if the program was given no standard error.
        std::fputs(fmt::format("{}: {}\n", options.title, error.what()).c_str(), stderr);
        // Nobody waits at a run that ends by itself.
        const bool unseen = !options.developer_keys && !options.quit_after && !platform::errors_go_to_terminal();
        if (unseen) show_alert(options.title, error.what());
        return 1;
    }
}

}  // namespace hblank
