#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/look/filter.hpp"
#include "hblank/console.hpp"

namespace hblank {

/// A set-up: what to open, and the options that work on every kind of source. It is a plain value. open_source()
/// applies it, and setup_text() writes it.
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
    std::vector<std::string> layers = {};  ///< More art, each in front of the last.
    std::string tag = {};

    // The look, which a window or an export gives the picture.
    int scale = 0;  ///< 0 if none was chosen.
    bool crt = false;
    bool famicom_pixels = false;

    // The rest is not written.
    bool in_window = false;    ///< A map then gets the usual screen, not one of its own size.
    bool takes_replay = true;  ///< False where the input comes from a run so far.
    SavedValues saved = {};    ///< These two are as in a RomContext. A `replay` brings its own values.
    std::string saved_as = {};
    std::string save = {};  ///< The file to write it to.
    /// The lines of a set-up file, as in "dusk.toml: line 3", by an option's name, a space and its value.
    std::map<std::string, std::string> places = {};

    /// From the back.
    std::vector<std::string> sources() const;
    /// The options that a ROM must have before it is made.
    RomContext context() const;
    /// What a message about that value of an option begins with: its line in a set-up file, or the option.
    std::string place_of(const std::string& option, const std::string& value) const;
    /// The same, with the source before an option.
    std::string full_place_of(const std::string& option, const std::string& value) const;
};

/// That of an export.
Look look_of(const SourceOptions& options);

/// Runs `work`. If a set-up file named that source, an Error's message begins with its line.
void failing_at_source(const SourceOptions& options, const std::string& source, const std::function<void()>& work);

}  // namespace hblank
