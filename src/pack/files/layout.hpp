#pragma once

#include <string>
#include <vector>

#include "pack/files/game_files.hpp"

namespace hblank::pack {

/// Where a game's files go in its folder of data: the author's under game/, as they lie to each other, and
/// hblank's own art under assets/.
class Layout {
public:
    explicit Layout(const GameFiles& files);

    Path place_of(const Path& file) const;
    /// Copies the files there. A reference that is an absolute path, or would lead astray, is written anew.
    /// Returns the places of the folders that the game looks in.
    std::vector<std::string> copy_to(const Path& data) const;

private:
    bool is_installed(const Path& file) const;
    std::string packed_bytes(const Path& file, const Contents& contents) const;

    const GameFiles& files_;
    Path home_;  ///< The game's own folder.
    Path top_;   ///< The nearest that holds it and all of the author's files.
};

/// Unlike read_file(), it takes an empty file, and its Error names the file.
std::string bytes_of(const Path& file);
/// Makes its folders too.
void put_file(const Path& file, std::string_view bytes);

}  // namespace hblank::pack
