#include "support/command.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>

namespace hblank::test {

Outcome Process::wait(std::chrono::seconds limit) {
    if (!eventually([this] { return !running(); }, limit)) {
        throw std::runtime_error(program_ + " did not end; it printed: " + err());
    }
    return {*status_, out(), err()};
}

Outcome run(const Words& words, const CommandOptions& options) { return Process(words, options).wait(); }

Outcome run_hblank(const Words& arguments, const CommandOptions& options) {
    Words words{hblank_program()};
    std::ranges::copy(arguments, std::back_inserter(words));
    return run(words, options);
}

std::string hblank_program() {
    return std::filesystem::absolute(HBLANK_BUILD_DIR "/hblank").string() + (on_windows ? ".exe" : "");
}

bool eventually(const std::function<bool()>& holds, std::chrono::seconds limit) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    std::chrono::milliseconds pause(1);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(pause);
        pause = std::min(pause * 2, std::chrono::milliseconds(50));
    }
    return true;
}

}  // namespace hblank::test
