#include "assets/text.hpp"

#include <cstdint>

#include "hblank/error.hpp"

namespace hblank::assets {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string in_quotes(std::string_view text) { return '"' + printable(text) + '"'; }

std::string_view utf8_text(std::string_view bytes) {
    if (bytes.find('\0') != std::string_view::npos) throw Error("it is binary or UTF-16; save it as UTF-8 text");
    return bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::optional<Color> parse_color(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    const auto value = parse_number<std::uint32_t>(text, 16);
    if (!value || (text.size() != 6 && text.size() != 8)) return {};
    Color color = rgb(*value);
    if (text.size() == 8) color.a = static_cast<std::uint8_t>(*value >> 24);
    return color;
}

}  // namespace hblank::assets
