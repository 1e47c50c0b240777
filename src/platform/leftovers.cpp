#include "platform/leftovers.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <charconv>
#include <csignal>

namespace hblank::platform {

namespace {

// A signal handler can reach nothing but globals. Files past this many are left to their destructors.
std::array<std::atomic<const char*>, 16> leftovers;
std::atomic<int> writer;

void replace_first(const char* from, const char* to) {
    for (std::atomic<const char*>& slot : leftovers) {
        const char* expected = from;
        if (slot.compare_exchange_strong(expected, to)) return;
    }
}

/// A signal handler cannot list a folder, but it can count.
void remove_path(const char* path) {
    if (unlink(path) == 0) return;
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    for (int number = 0;; ++number) {
        std::array<char, 12> name{};
        std::to_chars(name.data(), name.data() + name.size(), number);
        if (unlinkat(folder, name.data(), 0) != 0) break;
    }
    close(folder);
    rmdir(path);
}

void stop(int signal) {
    remove_leftovers();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

Leftover::Leftover(std::filesystem::path path) : path_(std::move(path)) { replace_first(nullptr, path_.c_str()); }

Leftover::~Leftover() {
    remove_path(path_.c_str());
    replace_first(path_.c_str(), nullptr);
}

LeftoverWriter::LeftoverWriter(int process_id) { writer = process_id; }

LeftoverWriter::~LeftoverWriter() { writer = 0; }

void remove_leftovers() noexcept {
    if (const int id = writer; id > 0 && waitpid(id, nullptr, WNOHANG) == 0) {
        kill(id, SIGKILL);
        waitpid(id, nullptr, 0);
    }
    for (const std::atomic<const char*>& slot : leftovers) {
        if (const char* path = slot.load()) remove_path(path);
    }
}

void remove_leftovers_on_interrupt() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        // One that we were started to ignore, as by nohup, stays ignored.
        if (std::signal(signal, stop) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    // A write past the limit on a file's size then fails like any other.
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace hblank::platform
