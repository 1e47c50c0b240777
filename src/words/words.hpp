#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <string_view>

// Reading the words and numbers that people type, and naming them in messages. Every layer may use it.
namespace hblank {

inline constexpr std::string_view white_space = " \t\r\n";

inline std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

/// Whatever the letter case, and leaving out - and _.
inline bool same_word(std::string_view a, std::string_view b) {
    const auto plain = [](std::string_view word) {
        std::string letters = lower_case(word);
        std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_'; });
        return letters;
    };
    return plain(a) == plain(b);
}

/// Nothing unless the whole text, spaces apart, is a finite number of that type. The locale plays no part.
template <class Number, class... Base>
std::optional<Number> parse_number(std::string_view text, Base... base) {
    text = trimmed(text);
    if (sizeof...(base) == 0 && text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) return {};
    return value;
}

inline std::optional<bool> parse_flag(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    if (word == "1" || word == "true" || word == "yes" || word == "on") return true;
    if (word == "0" || word == "false" || word == "no" || word == "off") return false;
    return {};
}

/// Shortened and without control characters, for a message.
inline std::string printable(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 80);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // Whole characters.
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return length < text.size() ? shown + "..." : shown;
}

/// "a, b or c", from words or from things that have a `name`. Blanks and repeats are left out.
template <class Things>
std::string one_of(const Things& things) {
    std::set<std::string_view> seen{""};
    std::string earlier;
    std::string last;
    for (const auto& thing : things) {
        std::string_view name;
        if constexpr (requires { thing.name; }) {
            name = thing.name;
        } else {
            name = thing;
        }
        if (!seen.insert(name).second) continue;
        earlier += earlier.empty() ? last : ", " + last;
        last = printable(name);
    }
    return earlier.empty() ? last : earlier + " or " + last;
}

/// The message for a name that is not among `things`.
template <class Things>
std::string no_such(std::string_view kind, std::string_view name, const Things& things) {
    const std::string names = one_of(things);
    return "no " + std::string(kind) + " is named '" + printable(name) + "'; " +
           (names.empty() ? "there are none" : "use " + names);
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
