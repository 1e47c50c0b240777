#include <doctest/doctest.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>

#include "debugger/bench.hpp"
#include "history/inspect/inspection.hpp"
#include "roms/built_in.hpp"

using namespace hblank;

namespace {

/// Prints the CPU time of the calls.
void report(const char* what, int count, const std::function<void(int)>& step) {
    std::vector<double> times;
    double total = 0;
    for (int i = 0; i < count; ++i) {
        const std::clock_t start = std::clock();
        step(i);
        total += times.emplace_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    std::printf("%-44s mean %6.3f ms, 99%% %6.3f ms, worst %6.3f ms\n", what, total / count, times[count * 99 / 100],
                times.back());
}

}  // namespace

// The figures in docs/speed.md. Run it with: debugger_tests --no-skip -tc=timings
TEST_CASE("timings" * doctest::skip()) {
    constexpr int frames = 10 * 60 * frames_per_second;
    Console plain(built_in_rom("rekka"));
    report("a frame, not recorded", frames, [&](int) { plain.step_frame(); });
    {
        Console console(built_in_rom("rekka"));
        PlayRules rules;
        Playhead playhead({std::shared_ptr<void>(), &console}, rules);
        playhead.keep_history();
        std::size_t most_bytes = 0;
        report("a frame, recorded", frames, [&](int) {
            playhead.step_frame();
            most_bytes = std::max(most_bytes, playhead.history()->bytes());
        });
        std::printf("history: at most %.1f MB\n", static_cast<double>(most_bytes) / 1e6);
        CHECK(most_bytes < 64'000'000);

        history::Inspection inspection(*playhead.history());
        report("a jump to any frame, without the panels", 500, [&](int i) {
            playhead.seek(frames - 1 - i * 677 % 1800);
            inspection.update({playhead.cursor()});
        });
    }

    Console console(built_in_rom("rekka"));
    test::Bench bench(console, {.debug = true, .frame = 4600, .line = 100});
    for (const SDL_Keycode tab : {SDLK_1, SDLK_2, SDLK_3, SDLK_4, SDLK_5}) {
        bench.press(tab);
        bench.look();
        std::printf("With tab %s, drawn by SDL's software renderer:\n", SDL_GetKeyName(tab));
        const auto step = [&](SDL_Keycode key) {
            bench.press(key);
            bench.wait();
        };
        report("  back a line", 100, [&](int) { step(SDLK_m); });
        report("  back a frame", 100, [&](int) { step(SDLK_COMMA); });
        report("  from end to end of the timeline", 20, [&](int i) { step(i % 2 == 0 ? SDLK_HOME : SDLK_END); });
    }
}
