#pragma once

#include <cstdint>
#include <map>

#include "base/files.hpp"

namespace hblank {

/// Notices saved files by comparing their times and sizes, so it does not matter how an editor saves.
/// A file that does not exist yet can be watched. A folder changes when its list of C++ files does.
class Watcher {
public:
    /// Watches these alone. Those that are new to it count as changed if they were written after `read_at`.
    void watch(const Paths& files, std::filesystem::file_time_type read_at);
    /// Whether any has changed since the last call.
    bool changed();

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;
        Paths cpp_files;

        bool operator==(const Stamp&) const = default;
    };
    static Stamp stamp_of(const Path& file);

    std::map<Path, Stamp> stamps_;
};

/// Waits a moment, so that no file saved before the call counts as written since the time that it gives.
std::filesystem::file_time_type time_after_earlier_saves();

/// Allows for the coarse clock that files are stamped with. A date in the future does not count.
bool written_since(const Path& file, std::filesystem::file_time_type time);

}  // namespace hblank
