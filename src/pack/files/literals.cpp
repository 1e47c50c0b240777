#include "pack/files/literals.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <optional>

#include "assets/file_log.hpp"
#include "base/words.hpp"

namespace hblank::pack {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_in_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || (c & 0x80) != 0; }

std::string utf8_of(std::uint32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.data(), bytes.data() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data())};
}

/// The length of the placeholder of printf or fmt at the start of the text, or 0.
std::size_t placeholder_length(std::string_view text) {
    const std::size_t end = text.starts_with('{')   ? text.find('}')
                            : text.starts_with('%') ? text.find_first_not_of("0123456789-.*lhz", 1)
                                                    : nowhere;
    return end != nowhere && std::string_view("}diusxXc").find(text[end]) != nowhere ? end + 1 : 0;
}

class LiteralReader {
public:
    explicit LiteralReader(std::string_view code) : rest_(code) {}

    std::vector<Phrase> read() {
        for (; !rest_.empty(); ++line_) {
            if (rest_.starts_with('#')) read_marker();
            if (in_system_header_) take(rest_.find('\n'));
            while (!rest_.empty() && rest_[0] != '\n') read_token();
            take(1);
        }
        return std::move(phrases_);
    }

    std::vector<Phrase> read_lua(const std::string& file) {
        file_ = file;
        in_lua_ = true;
        while (!rest_.empty()) read_lua_token();
        return std::move(phrases_);
    }

private:
    /// How the next literal stands to the last.
    enum class Link : std::uint8_t { none, adjacent, added };

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Such as: # 12 "game.cpp" 2 3
    void read_marker() {
        take(2);
        if (const auto line = parse_number<int>(rest_.substr(0, rest_.find_first_of(" \n")))) {
            take(rest_.find_first_of("\"\n"));
            file_ = assets::with_slashes(read_quoted()).filename().string();
            in_system_header_ = rest_.substr(0, rest_.find('\n')).find('3') != nowhere;
            line_ = *line - 1;
        }
        take(rest_.find('\n'));
    }

    void read_lua_token() {
        if (rest_.starts_with("--")) {
            take(2);
            if (!read_long_string()) take(rest_.find('\n'));
        } else if (const auto text = read_long_string()) {
            add_alone(*text);
        } else if (rest_[0] == '"' || rest_[0] == '\'') {
            add_alone(read_quoted());
        } else if (rest_.starts_with("..")) {
            take(2);
            note_sign('+');
        } else if (rest_[0] == '\n') {
            ++line_;
            take(1);
            if (link_ != Link::added && !trimmed(rest_).starts_with("..")) note_sign(';');
        } else if (is_in_word(rest_[0])) {
            take(std::ranges::find_if_not(rest_, is_in_word) - rest_.begin());
            note_sign('a');
        } else if (const char sign = take(1)[0]; white_space.find(sign) == nowhere) {
            note_sign(sign == '+' || sign == '=' ? 'a' : sign);
        }
    }

    /// As in [[text]] or [==[text]==], if one starts here.
    std::optional<std::string_view> read_long_string() {
        const std::size_t second = rest_.starts_with('[') ? rest_.find_first_not_of('=', 1) : nowhere;
        if (second == nowhere || rest_[second] != '[') return {};
        take(second + 1);
        return read_until("]" + std::string(second - 1, '=') + "]");
    }

    /// Lua does not join literals that stand side by side.
    void add_alone(std::string_view text) {
        if (link_ == Link::adjacent) link_ = Link::none;
        add(text);
    }

    void read_token() {
        if (rest_[0] == '"') return add(read_quoted());
        if (rest_[0] == '\'') return add_sign(read_quoted());
        if (is_in_word(rest_[0])) return read_word();
        const char sign = take(1)[0];
        if (white_space.find(sign) == nowhere) note_sign(sign);
    }

    void note_sign(char sign) {
        if (sign == '+') last_is_added_to_ = last_is_added_to_ || last_is_near_;
        if (sign == ';' || sign == '{' || sign == '}') last_is_added_to_ = false;
        last_is_near_ = last_is_near_ && sign == ')';
        link_ = sign == '+' || (sign == '=' && link_ == Link::added) ? Link::added : Link::none;
    }

    void read_word() {
        const bool is_number = std::isdigit(static_cast<unsigned char>(rest_[0])) != 0;
        const auto goes_on = [&](char c) { return is_in_word(c) || (is_number && c == '\''); };
        const std::string_view word = take(std::ranges::find_if_not(rest_, goes_on) - rest_.begin());
        if (rest_.starts_with('"')) return add(word.ends_with('R') ? read_raw() : read_quoted());
        if (word == "s" || word == "sv") return;
        last_is_near_ = false;
        link_ = Link::none;
    }

    std::string read_raw() {
        take(1);
        const std::string end = ")" + std::string(take(rest_.find('('))) + "\"";
        take(1);
        return std::string(read_until(end));
    }

    std::string_view read_until(const std::string& end) {
        const std::string_view text = take(rest_.find(end));
        take(end.size());
        line_ += static_cast<int>(std::ranges::count(text, '\n'));
        return text;
    }

    std::string read_quoted() {
        const std::string_view quote = take(1);
        std::string text;
        for (std::string_view next = take(1); !next.empty() && next != quote; next = take(1)) {
            text += next == "\\" ? read_escape() : std::string(next);
        }
        return text;
    }

    std::uint32_t read_digits(std::size_t most, int base) {
        std::uint32_t value = 0;
        const std::string_view digits = rest_.substr(0, most);
        take(std::from_chars(digits.data(), digits.data() + digits.size(), value, base).ptr - digits.data());
        return value;
    }

    std::string read_escape() {
        if (in_lua_ && rest_.starts_with("u{")) {
            take(2);
            const std::uint32_t code = read_digits(8, 16);
            take(1);
            return utf8_of(code);
        }
        if (in_lua_ && rest_.find_first_of("0123456789") == 0) return {static_cast<char>(read_digits(3, 10))};
        if (!rest_.empty() && rest_[0] >= '0' && rest_[0] <= '7') return {static_cast<char>(read_digits(3, 8))};
        const std::string_view letter = take(1);
        if (letter == "x") return {static_cast<char>(read_digits(2, 16))};
        if (letter == "u" || letter == "U") return utf8_of(read_digits(letter == "u" ? 4 : 8, 16));
        // No name holds a control character, so which one it is does not matter.
        return letter.empty() || is_in_word(letter[0]) ? "\n" : std::string(letter);
    }

    void add_sign(const std::string& sign) {
        if (sign.size() == 1 && std::isalnum(static_cast<unsigned char>(sign[0])) == 0) return add(sign);
        link_ = Link::none;
    }

    void add(std::string_view text) {
        if (link_ == Link::none || (link_ == Link::added && !last_is_added_to_)) {
            phrases_.push_back({{""}, file_ + ":" + std::to_string(line_)});
        }
        std::vector<std::string>& parts = phrases_.back().parts;
        if (link_ == Link::added) parts.emplace_back();
        while (!text.empty()) {
            const std::size_t length = placeholder_length(text);
            length > 0 ? void(parts.emplace_back()) : parts.back().push_back(text[0]);
            text.remove_prefix(std::max<std::size_t>(length, 1));
        }
        link_ = Link::adjacent;
        last_is_near_ = true;
        last_is_added_to_ = false;
    }

    std::string_view rest_;
    std::string file_;
    int line_ = 1;
    bool in_lua_ = false;
    bool in_system_header_ = false;
    Link link_ = Link::none;
    bool last_is_near_ = false;      ///< Only closing brackets have come since the last literal.
    bool last_is_added_to_ = false;  ///< A + followed it, in this statement.
    std::vector<Phrase> phrases_;
};

}  // namespace

std::vector<Phrase> phrases_in(std::string_view code) { return LiteralReader(code).read(); }

std::vector<Phrase> phrases_in_lua(std::string_view code, const std::string& file) {
    return LiteralReader(code).read_lua(file);
}

}  // namespace hblank::pack
