#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hblank/color.hpp"

namespace hblank::assets {

inline constexpr std::string_view white_space = " \t\r\n";

std::string_view trimmed(std::string_view text);
/// The parts between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = white_space);
std::string lower_case(std::string_view text);
/// In quotes, shortened and without control characters, for a message.
std::string in_quotes(std::string_view text);
/// "there is no KIND NAME", and the names that there are.
std::string no_such(std::string_view kind, std::string_view name, const std::vector<std::string>& names);
/// A text file's contents without the byte order mark. An Error if they are binary or UTF-16.
std::string_view utf8_text(std::string_view bytes);

// Each gives nothing unless the whole text, spaces apart, is such a value.

template <class Whole>
std::optional<Whole> parse_whole(std::string_view text, int base = 10) {
    text = trimmed(text);
    Whole value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    if (error != std::errc{} || end != text.data() + text.size()) return {};
    return value;
}

/// A finite number, whatever the locale.
std::optional<double> parse_number(std::string_view text);
std::optional<bool> parse_flag(std::string_view text);
/// RRGGBB or AARRGGBB, with or without a #.
std::optional<Color> parse_color(std::string_view text);

}  // namespace hblank::assets
