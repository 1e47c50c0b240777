#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hblank/color.hpp"
#include "words/words.hpp"

namespace hblank::assets {

/// The parts between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = white_space);
/// In quotes, shortened and without control characters, for a message.
std::string in_quotes(std::string_view text);
/// A text file's contents without the byte order mark. An Error if they are binary or UTF-16.
std::string_view utf8_text(std::string_view bytes);

/// As Tiled writes them: RRGGBB or AARRGGBB, with or without a #.
std::optional<Color> parse_color(std::string_view text);

}  // namespace hblank::assets
