#include "support/command.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <stdexcept>
#include <thread>

namespace hblank::test {

namespace {

[[noreturn]] void become(Words words, const CommandOptions& options, const TempFolder& streams) {
    setpgid(0, 0);
    std::signal(SIGINT, SIG_DFL);  // A shell ignores it in background jobs, and children inherit that.
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(open((streams / "out").c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
    dup2(open((streams / "err").c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    for (const auto& [name, value] : options.environment) {
        if (value) {
            setenv(name.c_str(), value->c_str(), 1);
        } else {
            unsetenv(name.c_str());
        }
    }
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    if (options.folder.empty() || chdir(options.folder.c_str()) == 0) execvp(arguments[0], arguments.data());
    std::perror(arguments[0]);
    _exit(127);
}

}  // namespace

Process::Process(const Words& words, const CommandOptions& options) : program_(words.at(0)) {
    streams_.write("out", "");
    streams_.write("err", "");
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start " + program_);
    if (id_ == 0) become(words, options, streams_);
    setpgid(id_, id_);
}

Process::~Process() {
    if (!running()) return;
    kill(-id_, SIGTERM);
    if (eventually([this] { return !running(); }, std::chrono::seconds(3))) return;
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Process::running() {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !status_;
}

void Process::signal(int number) {
    if (running()) kill(id_, number);
}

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

std::string hblank_program() { return HBLANK_BUILD_DIR "/hblank"; }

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
