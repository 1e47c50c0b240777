#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "hblank/window_options.hpp"
#include "setup/source_options.hpp"

namespace hblank::pack {

inline constexpr std::array<std::string_view, 3> systems{"linux", "windows", "web"};

struct Options {
    /// Its `replay` is run to see what the game loads, and is not packed.
    SourceOptions source;
    /// The look, the title and the icon. With no title it takes the source's name, and with no icon a frame.
    WindowOptions window{.title = {}};
    std::string system;
    Path output;
    std::vector<std::string> added;     ///< Files and folders.
    std::vector<std::string> left_out;  ///< As GameFiles takes them.
};

struct Report {
    struct File {
        std::string name;
        std::uintmax_t size = 0;
    };

    std::vector<File> files;  ///< All that is in the zip.
    std::uintmax_t size = 0;  ///< Of the zip.
    std::vector<std::string> notes;
};

/// Writes the zip, once the game has run from the data that goes into it.
Report pack_game(const Options& options);

}  // namespace hblank::pack
