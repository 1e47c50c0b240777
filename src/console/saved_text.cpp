#include "console/saved_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "hblank/error.hpp"

namespace hblank {
namespace {

constexpr std::size_t longest_saved_name = 64;

bool is_control(char letter) { return static_cast<unsigned char>(letter) < ' ' || letter == '\x7f'; }

std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\\') {
            plain += text[at];
            continue;
        }
        const std::string_view escape = text.substr(at, 4);
        const bool is_whole = escape.size() == 4 && escape[1] == 'x';
        const auto byte = is_whole ? parse_number<unsigned char>(escape.substr(2), 16) : std::nullopt;
        if (!byte) throw Error("a backslash must start a byte in hexadecimal, such as \\x0a");
        plain += static_cast<char>(*byte);
        at += 3;
    }
    return plain;
}

SavedValue parse_saved_value(std::string_view text) {
    if (text.size() >= 2 && text.front() == '"' && text.back() == '"')
        return unescaped(text.substr(1, text.size() - 2));
    if (const std::optional<double> number = parse_real(text)) return *number;
    throw Error(in_quotes(text) + " is neither a number nor text in double quotes");
}

}  // namespace

std::size_t saved_size(std::string_view name, const SavedValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    return name.size() + (text != nullptr ? text->size() : sizeof(double));
}

void check_saved_value(std::string_view name, const SavedValue& value) {
    const bool is_plain = std::ranges::none_of(name, is_control) && name.find('=') == std::string_view::npos;
    if (name.empty() || name.size() > longest_saved_name || !is_plain || name != trimmed(name)) {
        throw Error(
            fmt::format("the saved value {} needs a name of 1 to {} bytes, in one line, with no '=' in it "
                        "and no space around it",
                        in_quotes(name), longest_saved_name));
    }
    if (const auto* number = std::get_if<double>(&value); number != nullptr && !std::isfinite(*number))
        throw Error("the saved value " + in_quotes(name) + " is not a finite number");
}

void check_saved_size(std::string_view name, std::size_t bytes) {
    if (bytes <= most_saved_bytes) return;
    throw Error(
        fmt::format("with {}, the saved values pass their limit of {} KB", in_quotes(name), most_saved_bytes / 1024));
}

std::string saved_line(std::string_view name, const SavedValue& value) {
    if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}={}", name, *number);
    std::string line = std::string(name) + "=\"";
    for (const char letter : std::get<std::string>(value)) {
        const bool is_plain = !is_control(letter) && letter != '\\' && letter != '"';
        line += is_plain ? std::string(1, letter) : fmt::format("\\x{:02x}", int{letter});
    }
    return line + '"';
}

void SavedReader::read_line(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) throw Error("it should read NAME=VALUE");
    const std::string_view name = trimmed(line.substr(0, equals));
    const SavedValue value = parse_saved_value(trimmed(line.substr(equals + 1)));
    check_saved_value(name, value);
    check_saved_size(name, bytes_ += saved_size(name, value));
    if (!values.emplace(name, value).second) throw Error(in_quotes(name) + " has a value already");
}

}  // namespace hblank
