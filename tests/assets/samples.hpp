#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>

#include "hblank/assets.hpp"
#include "hblank/ppu.hpp"
#include "support/files.hpp"

namespace hblank::test {

inline std::string sample(const std::string& name) { return source_path("tests/assets/samples/" + name); }

/// The pixel and the palette entry of samples/tiles.*.
inline int tiles_index(int x, int y) { return (x + 5 * y) % 13; }
inline Color tiles_color(int index) { return rgb(20 * index, 255 - 20 * index, 7 * index); }

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    REQUIRE(text.find(from) != std::string::npos);
    return text.replace(text.find(from), from.size(), to);
}

/// Fails unless `work` throws an Error whose message has all the parts.
template <class Work>
void check_refused(const Work& work, std::initializer_list<std::string> parts) {
    std::string message;
    try {
        work();
    } catch (const Error& error) {
        message = error.what();
    }
    for (const std::string& part : parts) {
        CHECK_MESSAGE(message.find(part) != std::string::npos, "'", part, "' is not in '", message, "'");
    }
}

/// A PPU whose loader looks in a new copy of the samples.
struct Studio {
    TempFolder folder;
    Ppu ppu{{32, 24}};
    Loader loader{ppu, {folder.path().string()}};

    Studio() {
        for (const auto& entry : std::filesystem::directory_iterator(sample(""))) {
            if (entry.is_regular_file()) folder.write(entry.path().filename().string(), contents(entry.path()));
        }
    }

    /// Writes a sample again, with one change.
    void edit(const std::string& name, const std::string& from, const std::string& to) const {
        folder.write(name, replaced(contents(folder / name), from, to));
    }

    /// Loads a map of 2x1 cells over tiles.tsx, with these further elements and attributes.
    Level map(const std::string& elements, const std::string& attributes = "", const LevelOptions& options = {}) {
        folder.write("map.tmx", "<map " + attributes + " width='2' height='1' tilewidth='4' tileheight='4'>\n" +
                                    "<tileset firstgid='1' source='tiles.tsx'/>\n" + elements + "</map>");
        return loader.level("map.tmx", options);
    }
};

inline std::string csv_layer(const std::string& cells, const std::string& attributes = "") {
    return "<layer name='floor' " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
}

}  // namespace hblank::test
