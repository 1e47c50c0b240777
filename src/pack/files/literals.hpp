#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hblank::pack {

/// Text that one expression puts together. `"stage" + n + ".tmx"` and `"stage%d.tmx"` both have the parts "stage" and
/// ".tmx", and `name + ".tmx"` has "" and ".tmx".
struct Phrase {
    std::vector<std::string> parts;
    std::string place;  ///< "game.cpp:12"
};

/// The string literals, and the signs in single quotes, of C++ that has been preprocessed. What its line markers say
/// is of a system header is passed over.
std::vector<Phrase> phrases_in(std::string_view code);

/// The same for a script.
std::vector<Phrase> phrases_in_lua(std::string_view code, const std::string& file);

}  // namespace hblank::pack
