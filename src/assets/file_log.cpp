#include "assets/file_log.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <memory>
#include <mutex>

#include "base/words.hpp"

namespace hblank::assets {
namespace {

/// A broken link or a file that may not be looked at is there too: reading it gives the cause.
bool is_there(const Path& path) {
    std::error_code error;
    return fs::symlink_status(path, error).type() != fs::file_type::not_found;
}

using NameSet = std::set<std::string>;

/// The names in a folder.
class Listing {
public:
    void refresh(const Path& folder) {
        std::error_code error;
        const fs::file_time_type changed = fs::last_write_time(folder, error);
        if (error || !settled_ || changed != changed_) read(folder, changed);
    }

    std::map<std::string, NameSet> by_spelling;  ///< The loose one.
    std::map<std::string, NameSet> by_extension;

private:
    void read(const Path& folder, fs::file_time_type changed) {
        using namespace std::chrono_literals;
        // A second change within one tick of the file system's clock would leave the folder's time as it is.
        const auto tick = changed.time_since_epoch() % 1s == 0s ? 2000ms : 20ms;
        const auto now = fs::file_time_type::clock::now();
        settled_ = changed < now - tick || changed > now + tick;
        changed_ = changed;
        by_spelling.clear();
        by_extension.clear();
        std::error_code error;
        for (fs::directory_iterator each(folder, error); !error && each != fs::end(each); each.increment(error)) {
            const std::string name = each->path().filename().string();
            by_spelling[loose_spelling(name)].insert(name);
            by_extension[extension_of(each->path())].insert(name);
        }
    }

    fs::file_time_type changed_;
    bool settled_ = false;
};

/// Listings are kept between calls, or loading all the files of a folder would take the square of their number.
NameSet look_up(const Path& folder, std::map<std::string, NameSet> Listing::* index, const std::string& key) {
    constexpr std::size_t most_folders = 1024;
    static std::mutex mutex;
    static std::map<Path, Listing> listings;
    const std::scoped_lock lock(mutex);
    if (listings.size() > most_folders) listings.clear();
    std::error_code error;
    const Path whole = fs::absolute(folder / ".", error);
    Listing& listing = listings[whole];
    listing.refresh(whole);
    const auto found = (listing.*index).find(key);
    return found == (listing.*index).end() ? NameSet() : found->second;
}

void check_file_name(const std::string& name) {
    if (name.empty()) throw Error("the name of a file is empty");
    if (name.find('\0') != std::string::npos) throw Error(printable(name) + ": a file's name cannot hold a zero byte");
}

}  // namespace

std::string loose_spelling(const std::string& name) {
    utf8proc_uint8_t* folded = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &folded,
                                     static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(folded, std::free);
    return length < 0 ? lower_case(name) : std::string(folded, folded + length);
}

Path with_slashes(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return name;
}

std::string stem_of(std::string path) { return with_slashes(std::move(path)).stem().string(); }

Path locate(const Path& file) {
    check_file_name(file.string());
    // Windows finds a file by any letter case, but it must have one name, or it would be loaded once for each.
    constexpr bool ignores_case = Path::preferred_separator != '/';
    if (!ignores_case && is_there(file)) return file;
    const Path asked = with_slashes(file.string());
    Path path = asked.root_path();
    bool lost = false;
    for (const Path& part : asked.relative_path()) {
        const bool found = !lost && is_there(path / part);
        std::set<std::string> names;
        if (!lost && (!found || ignores_case))
            names = look_up(path, &Listing::by_spelling, loose_spelling(part.string()));
        if (lost || (found && (names.empty() || names.contains(part.string())))) {
            path /= part;
            continue;
        }
        if (names.size() > 1) {
            throw Error(
                fmt::format("{}: it could mean {}, which differ only in letter case or Unicode form; rename one",
                            file.string(), fmt::join(names, " or ")));
        }
        lost = names.empty();
        path /= lost ? part : Path(*names.begin());
    }
    if constexpr (ignores_case) return path == file ? file : path.make_preferred();
    return path;
}

std::set<std::string> names_with_extension(const Path& folder, const std::string& extension) {
    return look_up(folder, &Listing::by_extension, extension);
}

std::string beside(const std::string& file, std::string reference) {
    const Path path = (Path(file).parent_path() / with_slashes(std::move(reference))).lexically_normal();
    return failing_in(file, [&] { return locate(path).string(); });
}

std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t count) {
    if (bytes.size() < offset + count) throw Error("the file holds less than it describes");
    std::uint32_t value = 0;
    for (std::size_t i = count; i-- > 0;) value = value << 8 | static_cast<std::uint8_t>(bytes[offset + i]);
    return value;
}

std::string FileLog::note(const std::string& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path, error);
    const fs::path canonical = fs::weakly_canonical(whole, error);
    std::string key = (error ? whole : canonical).string();
    if (seen_.insert(key).second) paths_.push_back(key);
    return key;
}

bool FileLog::exists(const std::string& path) {
    note(path);
    return !Fence::shuts_out(path) && is_there(path);
}

std::string FileLog::find(const std::string& file, const std::vector<std::string>& folders) {
    if (const auto known = found_.find(file); known != found_.end()) return known->second;
    check_file_name(file);
    const std::string key = loose_spelling(with_slashes(file).lexically_normal().string());
    std::vector<std::string> places =
        folders.empty() || Path(file).is_absolute() ? std::vector{std::string()} : folders;
    if (const auto served = served_by_.find(key); served != served_by_.end()) places = {served->second};

    for (const std::string& folder : places) {
        const Path asked = Path(folder) / file;
        note(with_slashes(asked.string()).string());  // A file of exactly this name would win if it appeared.
        if (const std::string path = locate(asked).string(); exists(path)) {
            served_by_[key] = folder;
            return found_[file] = path;
        }
    }
    std::erase(places, "");
    throw Error(
        fmt::format("{}: there is no such file{}{}", file, places.empty() ? "" : " in ", fmt::join(places, " or ")));
}

}  // namespace hblank::assets
