#include "platform/leftovers.hpp"

#include <io.h>

#include <mutex>
#include <set>

#include "platform/windows/system.hpp"

namespace hblank::platform {
namespace {

/// An interrupt comes on a thread of its own, so a lock serves.
struct Leftovers {
    std::recursive_mutex mutex;
    std::set<const std::filesystem::path*> paths;
    std::set<int> jobs;
};

/// Never destroyed, since other threads run on while the program exits.
Leftovers& leftovers() {
    static auto* const all = new Leftovers;
    return *all;
}

/// Windows cannot remove a file that is open.
void close_files() {
    constexpr int first = 3;
    constexpr int most = 512;
    for (int file = first; file < most; ++file) _close(file);
}

void remove_path(const std::filesystem::path& path) {
    std::error_code ignored;
    // Nor one that is read-only.
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
    std::filesystem::remove_all(path, ignored);
}

}  // namespace

Leftover::Leftover(std::filesystem::path path) : path_(std::move(path)) {
    const std::scoped_lock lock(leftovers().mutex);
    leftovers().paths.insert(&path_);
}

Leftover::~Leftover() {
    const std::scoped_lock lock(leftovers().mutex);
    remove_path(path_);
    leftovers().paths.erase(&path_);
}

void note_child(int id) {
    const std::scoped_lock lock(leftovers().mutex);
    leftovers().jobs.insert(id);
}

void forget_child(int id) {
    const std::scoped_lock lock(leftovers().mutex);
    leftovers().jobs.erase(id);
}

void end_job(HANDLE job) {
    constexpr int most_waits = 200;
    TerminateJobObject(job, 1);
    for (int waits = 0; waits < most_waits; ++waits, Sleep(10)) {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION count{};
        QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &count, sizeof count, nullptr);
        if (count.ActiveProcesses == 0) return;
    }
}

void remove_leftovers() noexcept {
    leftovers().mutex.lock();  // For good: the program is ending, and no other thread may make more.
    for (const int job : leftovers().jobs) end_job(LongToHandle(job));
    if (!leftovers().paths.empty()) close_files();
    for (const std::filesystem::path* path : leftovers().paths) remove_path(*path);
}

}  // namespace hblank::platform
