#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace hblank::assets {

/// The same for all the spellings that Windows or macOS takes as one name.
std::string loose_spelling(const std::string& name);
/// With / for each backslash.
Path with_slashes(std::string name);
/// The name without its folders and extension.
std::string stem_of(std::string path);
/// The file that a name means, on whichever system it was written. If there is none, where it would be.
/// Each part of the path is taken exactly if it can be, and otherwise in any letter case and Unicode normal form.
/// An Error if that leaves a choice of two, or if no file can have the name.
Path locate(const Path& file);
/// The same for a reference written in `file`.
std::string beside(const std::string& file, std::string reference);
/// Of what is in the folder, in any letter case. The extension is as extension_of() gives it.
std::set<std::string> names_with_extension(const Path& folder, const std::string& extension);

/// The little-endian number of `count` bytes at an offset. An Error if the bytes end before it does.
std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t count);

/// The files that a loader has read or looked for.
class FileLog {
public:
    /// Gives the one absolute path that stands for the file, however it is spelt.
    std::string note(const std::string& path);
    /// Notes it too.
    bool exists(const std::string& path);
    /// Locates it in the first of the folders that has it, or throws an Error that lists them. A name stays with the
    /// folder that first served it, so a file that vanishes is not replaced by its namesake in a later folder.
    std::string find(const std::string& file, const std::vector<std::string>& folders);

    const std::vector<std::string>& paths() const { return paths_; }
    const std::map<std::string, std::string>& found() const { return found_; }

private:
    std::vector<std::string> paths_;
    std::set<std::string> seen_;
    std::map<std::string, std::string> found_;
    std::map<std::string, std::string> served_by_;  ///< The folder of each name that was found, by its loose spelling.
};

}  // namespace hblank::assets
