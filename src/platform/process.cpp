#include "platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

namespace hblank::platform {

namespace {

[[noreturn]] void fail_to_start(const std::string& program, int code) {
    const std::string message = "cannot start " + program + ": " + std::generic_category().message(code);
    if (code == ENOENT) throw ProgramMissing(message);
    throw Error(message);
}

}  // namespace

// The output goes to a file, so the program never blocks on it while we write.
// The input is a socket, because writing to a closed one can fail without a SIGPIPE.
Process::Process(const std::vector<std::string>& command) : output_(std::tmpfile(), std::fclose) {
    std::array<int, 2> ends{};
    if (!output_ || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        fail_to_start(command.at(0), errno);
    }
    const int output = fileno(output_.get());
    fcntl(output, F_SETFD, FD_CLOEXEC);

    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    const int failure = posix_spawnp(&id_, command.at(0).c_str(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);

    close(ends[0]);
    if (failure != 0) {
        close(ends[1]);
        fail_to_start(command[0], failure);
    }
    input_ = ends[1];
}

Process::~Process() {
    if (id_ == 0) return;
    kill(id_, SIGKILL);
    wait();
}

bool Process::write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t sent = send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) bytes = bytes.subspan(static_cast<std::size_t>(sent));
    }
    return true;
}

ProcessResult Process::finish() {
    ProcessResult result{wait(), {}};
    std::fseek(output_.get(), 0, SEEK_END);
    result.output.resize(static_cast<std::size_t>(std::ftell(output_.get())));
    std::fseek(output_.get(), 0, SEEK_SET);
    result.output.resize(std::fread(result.output.data(), 1, result.output.size(), output_.get()));
    return result;
}

int Process::wait() {
    close(input_);
    const int id = std::exchange(id_, 0);
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int process_id() { return getpid(); }

}  // namespace hblank::platform
