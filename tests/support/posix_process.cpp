#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "support/command.hpp"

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

}  // namespace hblank::test
