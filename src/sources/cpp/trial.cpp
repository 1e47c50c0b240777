#include "sources/cpp/trial.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <iostream>

#include "base/words.hpp"
#include "console/activity.hpp"
#include "console/crashes.hpp"
#include "console/recording.hpp"
#include "platform/paths.hpp"
#include "sources/cpp/module.hpp"

namespace hblank {
namespace {

/// Not 0, which a ROM that calls exit() is likely to give.
constexpr int survived = 77;

/// The last thing that the other program said of the ROM, among what the ROM itself printed.
std::string last_report(std::string_view output) {
    constexpr std::string_view mark = "hblank: ";
    const std::size_t at = output.rfind(mark);
    if (at == std::string_view::npos) return {};
    output.remove_prefix(at + mark.size());
    return std::string(output.substr(0, output.find('\n')));
}

}  // namespace

void try_module(const Path& module, const RomContext& context, const InputLog& log, int frame,
                const platform::Cancel& cancel, const std::function<void(const std::string&)>& warn) {
    const Size screen = context.screen.value_or(Size{});
    std::vector<std::string> command{platform::executable_path().string(),
                                     std::string(trial_argument),
                                     module.string(),
                                     context.folders.at(0),
                                     std::to_string(frame),
                                     std::to_string(screen.width),
                                     std::to_string(screen.height)};
    for (const auto& [name, value] : context.settings) command.insert(command.end(), {name, value});
    platform::Process trial(command);
    const std::string input = recording_text(log);
    trial.write(std::as_bytes(std::span(input)));

    // A ROM that waits for ever uses no CPU time, so only the clock shows it.
    using Clock = std::chrono::steady_clock;
    const auto overdue = Clock::now() + std::chrono::seconds(seconds_until_given_up);
    std::string warned;
    for (int waits = 1; !trial.has_ended(cancel); ++waits) {
        if (waits % 100 != 0) continue;
        std::string report = last_report(trial.output());
        if (report.empty() && Clock::now() > overdue) report = fmt::format("it has not reached frame {} yet", frame);
        if (report != std::exchange(warned, report)) warn(report);
    }
    const auto [exit_code, output] = trial.finish();
    if (exit_code == survived) return;
    const std::string report = last_report(output);
    throw Error(report.empty() ? fmt::format("it ended the program, with exit code {}", exit_code) : report);
}

int run_trial(std::span<const std::string> arguments) {
    if (arguments.size() < 5) return 2;
    const auto number = [&](std::size_t at) { return parse_number<int>(arguments[at]).value_or(0); };
    RomContext context{.folders = {arguments[1]}};
    if (number(3) > 0) context.screen = {number(3), number(4)};
    for (std::size_t at = 5; at + 1 < arguments.size(); at += 2)
        context.settings.push_back({arguments[at], arguments[at + 1]});
    try {
        const InputLog log = read_recording(std::cin, "the input");
        context.saved = log.saved;
        outlive_crash([&] {
            std::shared_ptr<Console> console = start_module(arguments[0], context);
            console->replay(log);
            console->run_to(number(2));
            const During during({.name = "the ROM's destructor"});
            console.reset();
        });
    } catch (const Crash& crash) {
        fmt::print(stderr, "\nhblank: {}\n", crash.what());
        std::_Exit(1);
    } catch (const Error&) {
        return survived;
    }
    return survived;
}

}  // namespace hblank
