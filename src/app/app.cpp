#include "hblank/app.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>
#include <utility>

#include "app/player.hpp"
#include "base/files.hpp"
#include "console/crashes.hpp"
#include "platform/interrupts.hpp"
#include "platform/paths.hpp"

namespace hblank {

void play(std::shared_ptr<Console> console, WindowOptions options, Feed* feed) {
    for (Player player(std::move(console), std::move(options), feed); !player.done();) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) player.handle(event);
        // Not SDL_WaitEventTimeout: under X11 its wake-up can outlive the window, and end the program in an error.
        std::this_thread::sleep_for(player.iterate(std::chrono::steady_clock::now().time_since_epoch()));
    }
    platform::defer_interrupts(false);
}

int run(const RomType& type, const WindowOptions& options, RomContext context) {
    try {
        report_crashes();
        context.folders.push_back(platform::executable_path().parent_path().string());
        context.folders.push_back(Path(type.defined_at.file).parent_path().string());
        play(std::make_shared<Console>(type, context), options, nullptr);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", options.title, error.what());
        return 1;
    }
}

}  // namespace hblank
