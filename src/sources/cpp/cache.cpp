#include "sources/cpp/cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <utility>
#include <vector>

#include "platform/leftovers.hpp"

namespace hblank::cache {
namespace {

/// Beside each stored file is one whose name ends in the digest of its contents.
Path seal_of(const Path& file, const Path& contents) { return file.string() + "." + digest_of_file(contents); }

/// False if it does not exist.
bool mark_used(const Path& entry) {
    std::error_code missing;
    fs::last_write_time(entry, fs::file_time_type::clock::now(), missing);
    return fs::exists(entry, missing);  // Windows may not stamp a file that is in use.
}

}  // namespace

std::string digest(std::string_view text) { return fmt::format("{:016x}", std::hash<std::string_view>{}(text)); }

std::string digest_of_file(const Path& file) {
    try {
        return digest(read_file(file));
    } catch (const Error&) {
        return digest("");
    }
}

Path open_folder(const Path& parent, const std::string& key, std::size_t kept) {
    Path folder = parent / digest(key);
    std::error_code failure;
    for (const Path& wanted : {parent, folder}) {
        if (fs::is_regular_file(wanted, failure)) fs::remove(wanted, failure);
    }
    if (fs::create_directories(folder, failure)) keep_last_used(parent, kept, std::chrono::minutes(5));
    if (failure)
        throw Error(fmt::format("{}: cannot keep compiled ROMs there: {}", parent.string(), failure.message()));
    mark_used(folder);
    return folder;
}

void keep_last_used(const Path& folder, std::size_t count, std::chrono::seconds grace) {
    std::error_code raced;
    std::vector<std::pair<fs::file_time_type, Path>> entries;
    for (const auto& entry : fs::directory_iterator(folder, raced))
        entries.emplace_back(entry.last_write_time(raced), entry);
    std::ranges::sort(entries, std::greater{});
    for (std::size_t at = count; at < entries.size(); ++at) {
        if (entries[at].first < fs::file_time_type::clock::now() - grace) fs::remove_all(entries[at].second, raced);
    }
}

bool has(const Path& file) { return mark_used(seal_of(file, file)) && mark_used(file); }

void store(const Path& folder, const std::function<Path(const Path& draft)>& make) {
    const platform::Leftover draft(draft_for(folder / "draft.tmp"));
    const Path file = make(draft.path());
    if (file.empty()) return;
    // Not by renaming, which on Windows fails if another thread is sealing the same file.
    std::ofstream(seal_of(file, draft.path()), std::ios::app).close();
    if (fs::is_directory(file)) fs::remove_all(file);
    // Windows cannot replace a file that another program is reading, but that one has then made it too.
    std::error_code failure;
    fs::rename(draft.path(), file, failure);
    if (failure && !has(file)) throw Error(fmt::format("cannot write {}: {}", file.string(), failure.message()));
}

}  // namespace hblank::cache
