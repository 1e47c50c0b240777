#include "effects/words.hpp"

#include <algorithm>

namespace hblank {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const auto first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

bool same_word(std::string_view a, std::string_view b) {
    const auto plain = [](char letter) -> int {
        if (letter >= 'A' && letter <= 'Z') return letter - 'A' + 'a';
        return letter == '-' ? '_' : letter;
    };
    return std::ranges::equal(a, b, {}, plain, plain);
}

std::string one_of(const std::vector<std::string_view>& words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
        text += words[i];
    }
    return text;
}

}  // namespace hblank
