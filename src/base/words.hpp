#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// Reading the words and numbers that people type, and naming them in messages.
namespace hblank {

inline constexpr std::string_view white_space = " \t\r\n";

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
/// Whatever the letter case, and leaving out - and _.
bool same_word(std::string_view a, std::string_view b);
/// The parts between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = white_space);

/// Nothing unless the whole text is a finite number, written as in C whatever the locale.
std::optional<double> parse_real(std::string_view text);

/// Nothing unless the whole text, spaces apart, is a number of that type. Only a whole number takes a base.
template <class Number, class... Base>
std::optional<Number> parse_number(std::string_view text, Base... base) {
    text = trimmed(text);
    if constexpr (std::is_same_v<Number, double>) {
        return parse_real(text);
    } else {
        if (sizeof...(base) == 0 && text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
        return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
    }
}

std::optional<bool> parse_flag(std::string_view text);

/// Shortened and without control characters, for a message.
std::string printable(std::string_view text);
/// The same, in double quotes.
std::string in_quotes(std::string_view text);

using Names = std::vector<std::string_view>;

/// Of words, or of things that have a `name`.
template <class Things>
Names names_of(const Things& things) {
    Names names;
    for (const auto& thing : things) {
        if constexpr (requires { thing.name; }) {
            names.emplace_back(thing.name);
        } else {
            names.emplace_back(thing);
        }
    }
    return names;
}

/// "a, b or c". Blanks and repeats are left out.
std::string one_of(const Names& names);
template <class Things>
std::string one_of(const Things& things) {
    return one_of(names_of(things));
}

/// As in ". The nearest is 'wave'", to end a message with. Empty unless the name looks like a slip for one of several.
std::string nearest_hint(std::string_view name, const Names& names);

/// The message for a name that is not among the others.
std::string no_such(std::string_view kind, std::string_view name, const Names& names);
template <class Things>
std::string no_such(std::string_view kind, std::string_view name, const Things& things) {
    return no_such(kind, name, names_of(things));
}

/// The place of the first of `things` with that `name`, or -1.
template <class Things>
int find_name(const Things& things, std::string_view name) {
    int place = 0;
    for (const auto& thing : things) {
        if (thing.name == name) return place;
        ++place;
    }
    return -1;
}

}  // namespace hblank
