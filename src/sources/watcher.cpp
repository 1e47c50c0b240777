#include "sources/watcher.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "assets/file_log.hpp"
#include "platform/paths.hpp"
#include "sources/cpp/cpp_files.hpp"

namespace hblank {

/// The longest step of the clock that files are stamped with, which is Windows's.
constexpr std::chrono::milliseconds clock_tick(16);

void Watcher::watch(const Paths& files, fs::file_time_type read_at) {
    const auto before = std::exchange(stamps_, {});
    for (const Path& file : files) {
        if (const auto known = before.find(file); known != before.end()) {
            stamps_.insert(*known);
        } else {
            stamps_[file] = written_since(file, read_at) ? Stamp{} : stamp_of(file);
        }
    }
}

bool Watcher::changed() {
    bool any = false;
    for (auto& [file, stamp] : stamps_) {
        Stamp now = stamp_of(file);
        any = any || now != stamp;
        stamp = std::move(now);
    }
    return any;
}

Watcher::Stamp Watcher::stamp_of(const Path& file) {
    std::error_code missing;
    if (!fs::exists(file, missing)) {
        // It may have come in another spelling.
        try {
            if (const Path other = assets::locate(file); fs::exists(other, missing)) return stamp_of(other);
        } catch (const Error&) {
            return {};
        }
    }
    if (fs::is_directory(file, missing)) return {{}, 0, cpp_files_in(file)};
    return {platform::write_time(file), fs::file_size(file, missing), {}};
}

fs::file_time_type time_after_earlier_saves() {
    std::this_thread::sleep_for(clock_tick);
    return fs::file_time_type::clock::now();
}

bool written_since(const Path& file, fs::file_time_type time) {
    const fs::file_time_type written = platform::write_time(file);
    return written >= time - clock_tick && written <= fs::file_time_type::clock::now();
}

}  // namespace hblank
