#include "pack/output/names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <map>

#include "assets/file_log.hpp"
#include "base/words.hpp"

namespace hblank::pack {
namespace {

constexpr std::string_view not_on_windows = "<>:\"|?*";
constexpr std::ptrdiff_t longest_title = 200;  // In bytes, so that it fits a file's name.

bool is_one_line_of_utf8(std::string_view text) {
    for (utf8proc_int32_t code = 0; !text.empty();) {
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
        if (length < 0 || code < ' ' || code == 0x7f) return false;
        text.remove_prefix(length);
    }
    return true;
}

bool is_device_on_windows(std::string_view name) {
    const std::string stem = lower_case(trimmed(name.substr(0, name.find('.'))));
    const bool is_port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] > '0' && stem[3] <= '9';
    return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

bool suits_windows(std::string_view part) {
    return part.find_first_of(not_on_windows) == std::string_view::npos && !part.ends_with('.') &&
           !part.ends_with(' ') && !is_device_on_windows(part);
}

std::string html_text(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
        escaped += is_markup ? "&#" + std::to_string(int{c}) + ";" : std::string(1, c);
    }
    return escaped;
}

}  // namespace

void check_title(const std::string& title) {
    if (trimmed(title).empty() || std::ssize(title) > longest_title || !is_one_line_of_utf8(title)) {
        throw Error("the title must be one line of UTF-8 text, of 1 to " + std::to_string(longest_title) + " bytes");
    }
}

std::string program_name(const std::string& title) {
    std::string name;
    for (const std::string_view word : split(title, std::string(not_on_windows) + "/\\ ")) name.append(word) += ' ';
    name.erase(0, name.find_first_not_of(".- "));
    name.erase(name.find_last_not_of(". ") + 1);
    const bool is_taken = same_word(name, "data") || same_word(name, "licences") || is_device_on_windows(name);
    return name.empty() ? "game" : is_taken ? "_" + name : name;
}

void check_names(const std::vector<std::string>& names, bool for_windows) {
    std::map<std::string, std::string> seen;
    for (const std::string& name : names) {
        if (!is_one_line_of_utf8(name) || name.find('\\') != std::string::npos) {
            throw Error(printable(name) + ": a name in a zip must be UTF-8, with no backslash; rename the file");
        }
        if (!for_windows) continue;
        if (!std::ranges::all_of(split(name, "/"), suits_windows)) {
            throw Error(name + ": Windows does not allow that name; rename the file");
        }
        if (const auto [other, is_new] = seen.emplace(assets::loose_spelling(name), name); !is_new) {
            throw Error(name + ": Windows takes that as the same name as " + other->second + "; rename one");
        }
    }
}

std::string filled_page(std::string_view page, const std::string& title, const std::string& files) {
    constexpr std::size_t mark_length = 9;
    std::string filled;
    for (std::size_t at = 0;
         (at = std::min(page.find("{{title}}"), page.find("{{files}}"))) != std::string_view::npos;) {
        filled.append(page.substr(0, at)).append(page[at + 2] == 't' ? html_text(title) : files);
        page.remove_prefix(at + mark_length);
    }
    return filled.append(page);
}

}  // namespace hblank::pack
