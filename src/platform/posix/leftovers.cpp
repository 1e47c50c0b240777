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

// A signal handler can reach nothing but globals. Those past this many are left to their destructors.
std::array<std::atomic<const char*>, 16> leftovers;
std::array<std::atomic<int>, 256> children;

template <class Slots, class T>
void replace_first(Slots& slots, T from, T to) {
    for (std::atomic<T>& slot : slots) {
        T expected = from;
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

}  // namespace

Leftover::Leftover(std::filesystem::path path) : path_(std::move(path)) { replace_first(leftovers, {}, path_.c_str()); }

Leftover::~Leftover() {
    remove_path(path_.c_str());
    replace_first(leftovers, path_.c_str(), {});
}

void note_child(int id) { replace_first(children, 0, id); }
void forget_child(int id) { replace_first(children, id, 0); }

void remove_leftovers() noexcept {
    for (const std::atomic<int>& slot : children) {
        if (const int id = slot; id > 0 && kill(-id, SIGKILL) == 0) waitpid(id, nullptr, 0);
    }
    for (const std::atomic<const char*>& slot : leftovers) {
        if (const char* path = slot.load()) remove_path(path);
    }
}

}  // namespace hblank::platform
