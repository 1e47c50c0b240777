#include "platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

#include "platform/leftovers.hpp"

#ifdef __APPLE__
extern char** environ;
#define SOCK_CLOEXEC 0
#endif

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
    // If we were started with it ignored, the system would throw away the exit code.
    struct sigaction on_child = {};
    if (sigaction(SIGCHLD, nullptr, &on_child) == 0 && on_child.sa_handler == SIG_IGN) std::signal(SIGCHLD, SIG_DFL);

    std::array<int, 2> ends{};
    if (!output_ || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        fail_to_start(command.at(0), errno);
    }
    const int output = fileno(output_.get());
    for (const int file : {output, ends[0], ends[1]}) fcntl(file, F_SETFD, FD_CLOEXEC);

    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int failure = posix_spawnp(&id_, command.at(0).c_str(), &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (failure != 0) {
        close(ends[1]);
        fail_to_start(command[0], failure);
    }
    input_ = ends[1];
    group_ = id_;
    note_child(group_);
}

Process::~Process() {  // NOLINT(bugprone-exception-escape): nothing cancels this wait.
    if (!exit_code_) kill(-group_, SIGKILL);
    while (!has_ended()) {
    }
}

bool Process::write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t sent = send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) bytes = bytes.subspan(static_cast<std::size_t>(sent));
    }
    return true;
}

std::string Process::output() const {
    struct stat status = {};
    fstat(fileno(output_.get()), &status);
    std::string text(static_cast<std::size_t>(status.st_size), '\0');
    text.resize(std::max<ssize_t>(pread(fileno(output_.get()), text.data(), text.size(), 0), 0));
    return text;
}

bool Process::has_ended(const Cancel& cancel) {
    if (cancel) throw Cancelled();
    if (input_ >= 0) close(std::exchange(input_, -1));
    if (exit_code_) return true;
    int status = 0;
    const int ended = waitpid(id_, &status, WNOHANG);
    if (ended == 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return false;
    }
    forget_child(group_);
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    if (ended < 0) exit_code_ = -1;  // Its end is unknown, which must not count as success.
    return true;
}

}  // namespace hblank::platform
