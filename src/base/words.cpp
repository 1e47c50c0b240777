#include "base/words.hpp"

#include <algorithm>
#include <locale>
#include <numeric>
#include <set>
#include <sstream>
#include <utility>

namespace hblank {
namespace {

/// How many letters must be added, dropped or changed, or pairs swapped, to make one word of the other.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    std::vector<std::size_t> last = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> before = std::exchange(last, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], before[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

bool same_word(std::string_view a, std::string_view b) {
    const auto plain = [](std::string_view word) {
        std::string letters = lower_case(word);
        std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_'; });
        return letters;
    };
    return plain(a) == plain(b);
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

// A stream, because libc++ has std::from_chars for doubles only from version 20.
std::optional<double> parse_real(std::string_view text) {
    if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return {};
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

std::optional<bool> parse_flag(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    if (word == "1" || word == "true" || word == "yes" || word == "on") return true;
    if (word == "0" || word == "false" || word == "no" || word == "off") return false;
    return {};
}

std::string printable(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 80);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // Whole characters.
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return length < text.size() ? shown + "..." : shown;
}

std::string in_quotes(std::string_view text) { return '"' + printable(text) + '"'; }

std::string one_of(const Names& names) {
    std::set<std::string_view> seen{""};
    std::string earlier;
    std::string last;
    for (const std::string_view name : names) {
        if (!seen.insert(name).second) continue;
        earlier += earlier.empty() ? last : ", " + last;
        last = printable(name);
    }
    return earlier.empty() ? last : earlier + " or " + last;
}

std::string nearest_hint(std::string_view name, const Names& names) {
    const std::string typed = lower_case(printable(name));
    std::size_t fewest = std::max<std::size_t>(typed.size() / 3, 1) + 1;
    std::string nearest;
    for (const std::string_view each : names) {
        const std::string shown = printable(each);
        const std::size_t slips = slips_between(typed, lower_case(shown));
        if (slips >= fewest || slips >= shown.size()) continue;
        fewest = slips;
        nearest = shown;
    }
    return nearest.empty() || names.size() < 2 ? "" : ". The nearest is '" + nearest + "'";
}

std::string no_such(std::string_view kind, std::string_view name, const Names& names) {
    const std::string choices = one_of(names);
    return "no " + std::string(kind) + " is named '" + printable(name) + "'; " +
           (choices.empty() ? "there are none" : "use " + choices) + nearest_hint(name, names);
}

}  // namespace hblank
