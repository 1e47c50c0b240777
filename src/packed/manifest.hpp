#pragma once

#include <string>
#include <vector>

#include "hblank/window_options.hpp"
#include "setup/source_options.hpp"

namespace hblank {

/// What a packed game is. Its paths are relative to the folder of data, at whose top it lies.
struct Manifest {
    static constexpr const char* file_name = "game.xml";
    static constexpr int version = 1;

    /// Its `source` is a ROM's name, or a picture or map in the first of `folders`.
    SourceOptions options = {};
    bool is_art = false;
    /// Where the ROM's files are looked for. The first is the working folder too.
    std::vector<std::string> folders = {};
    /// Only the title, the icon and the look are kept.
    WindowOptions window = {};
};

std::string manifest_text(const Manifest& manifest);
/// An Error names the file, and refuses any other version. The parts of `window` that it does not keep stay.
Manifest read_manifest(const std::string& file, const WindowOptions& window = {});

}  // namespace hblank
