#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hblank/error.hpp"

namespace hblank::assets {

/// An Error that says only why, if it is missing, empty, not a plain file or larger than `most` bytes.
std::string read_file(const std::string& path, std::size_t most);

/// In lower case, with its dot.
std::string extension_of(const std::string& path);
std::string stem_of(const std::string& path);
/// Where a reference written in `file` leads.
std::string beside(const std::string& file, std::string reference);

/// The little-endian number of `count` bytes at an offset. An Error if the bytes end before it does.
std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t count);

/// Runs `work`. If it fails, the Error's message starts with what `place()` gives.
template <class Place, class Work>
decltype(auto) failing_at(const Place& place, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(place() + ": " + error.what());
    } catch (const std::bad_alloc&) {
        throw Error(place() + ": there is not enough memory to load it");
    }
}

template <class Work>
decltype(auto) failing_in(const std::string& path, const Work& work) {
    return failing_at([&] { return path; }, work);
}

/// The files that a loader has read or looked for.
class FileLog {
public:
    /// Gives the one absolute path that stands for the file, however it is spelt.
    std::string note(const std::string& path);
    /// Notes it too.
    bool exists(const std::string& path);
    /// The first of the folders that has it, or an Error that lists them.
    std::string find(const std::string& file, const std::vector<std::string>& folders);

    const std::vector<std::string>& paths() const { return paths_; }

private:
    std::vector<std::string> paths_;
    std::set<std::string> seen_;
};

}  // namespace hblank::assets
