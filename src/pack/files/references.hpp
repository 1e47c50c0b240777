#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/files.hpp"

// What one of a game's files says about others.
namespace hblank::pack {

/// By the extension: a picture, a palette, a font, a map or a part of one, a table or a sound.
bool is_data_file(const std::string& name);

struct Reference {
    enum class Kind : std::uint8_t {
        art,       ///< A picture, tileset or template, which a map can do without while it is hidden.
        property,  ///< Of the type "file".
        mention,   ///< Text that may or may not be a file's name.
    };

    Kind kind;
    std::string written;
    Path target;  ///< Empty if it cannot be a file of the game.
};

struct Contents {
    enum class Kind : std::uint8_t { other, picture, sound, sheet, map, font };

    Kind kind = Kind::other;
    std::vector<Reference> references = {};
    /// What a game can read from it and make part of a name.
    std::vector<std::string> words = {};
};

/// An Error if it is one of Tiled's and cannot be read. Any other may be in a format of the game's own.
Contents contents_of(const Path& file);

/// The text of an XML, JSON or font file, with some of its values changed.
std::string with_values_changed(const Path& file, const std::map<std::string, std::string>& changes);

/// In quotes, and safe in a script element of HTML too.
std::string json_string(std::string_view text);

}  // namespace hblank::pack
