#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace hblank::assets {

std::string stem_of(const std::string& path);
/// The file that a name means, on whichever system it was written. If there is none, where it would be.
Path locate(const Path& file);
/// Where a reference written in `file` leads.
std::string beside(const std::string& file, std::string reference);

/// The little-endian number of `count` bytes at an offset. An Error if the bytes end before it does.
std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t count);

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
