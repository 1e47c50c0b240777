#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hblank/console.hpp"

namespace hblank {

/// What to open, and the options that work on every kind of source.
struct SourceOptions {
    std::string source = "rekka";
    std::vector<std::string> effects = {};
    std::vector<Setting> settings = {};
    std::optional<Size> size = {};
    std::optional<Position> scroll = {};
    std::optional<Edge> edge = {};
    std::optional<Color> backdrop = {};
    std::vector<std::string> hidden = {};
    bool no_parallax = false;
    std::string replay = {};
    bool in_window = false;  ///< A map then gets the usual screen, not one of its own size.
    SavedValues saved = {};  ///< These two are as in a RomContext. A `replay` brings its own values.
    std::string saved_as = {};

    /// The options that a ROM must have before it is made.
    RomContext context() const {
        return {.settings = settings, .screen = size, .parallax = !no_parallax, .saved = saved, .saved_as = saved_as};
    }
};

}  // namespace hblank
