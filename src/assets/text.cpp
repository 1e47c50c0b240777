#include "assets/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>

#include "hblank/error.hpp"

namespace hblank::assets {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 80);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // Whole characters.
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

std::string no_such(std::string_view kind, std::string_view name, const std::vector<std::string>& names) {
    std::set<std::string_view> seen;
    std::string list;
    for (const std::string& known : names) {
        if (!known.empty() && seen.insert(known).second) list += (list.empty() ? "" : ", ") + in_quotes(known);
    }
    return "there is no " + std::string(kind) + " " + in_quotes(name) +
           (list.empty() ? ", nor any other with a name" : "; the names are " + list);
}

std::string_view utf8_text(std::string_view bytes) {
    if (bytes.find('\0') != std::string_view::npos) throw Error("it is binary or UTF-16; save it as UTF-8 text");
    return bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) return {};
    return value;
}

std::optional<bool> parse_flag(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    if (word == "1" || word == "true") return true;
    if (word == "0" || word == "false") return false;
    return {};
}

std::optional<Color> parse_color(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    const auto value = parse_whole<std::uint32_t>(text, 16);
    if (!value || (text.size() != 6 && text.size() != 8)) return {};
    Color color = rgb(*value);
    if (text.size() == 8) color.a = static_cast<std::uint8_t>(*value >> 24);
    return color;
}

}  // namespace hblank::assets
