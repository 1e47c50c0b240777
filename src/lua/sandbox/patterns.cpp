// Nothing can interrupt Lua's search for a pattern, which may take for ever. So each search is first rehearsed here,
// where its steps are counted. A malformed pattern ends the rehearsal where Lua will report it.
#include <array>
#include <cctype>

#include "lua/sandbox/sandbox.hpp"

namespace hblank::lua {
namespace {

bool is_in_class(unsigned char c, unsigned char name) {
    constexpr std::string_view names = "acdglpsuwx";
    static constexpr std::array<int (*)(int), names.size()> tests{isalpha, iscntrl, isdigit, isgraph, islower,
                                                                  ispunct, isspace, isupper, isalnum, isxdigit};
    const auto lower = static_cast<char>(std::tolower(name));
    const std::size_t known = names.find(lower);
    if (known == std::string_view::npos && lower != 'z') return c == name;
    return (lower == 'z' ? c == 0 : tests[known](c) != 0) == (std::isupper(name) == 0);
}

/// `item` is one character, ".", "%a" or "[set]".
bool is_in_item(unsigned char c, std::string_view item) {
    const auto at = [item](std::size_t place) { return static_cast<unsigned char>(item[place]); };
    if (item[0] == '%') return is_in_class(c, at(1));
    if (item[0] != '[') return item[0] == '.' || c == at(0);
    const bool wanted = item[1] != '^';
    for (std::size_t place = wanted ? 1 : 2; place + 1 < item.size(); ++place) {
        bool found = c == at(place);
        if (item[place] == '%') {
            found = is_in_class(c, at(++place));
        } else if (item[place + 1] == '-' && place + 3 < item.size()) {
            found = at(place) <= c && c <= at(place + 2);
            place += 2;
        }
        if (found) return wanted;
    }
    return !wanted;
}

char first_of(std::string_view text) { return text.empty() ? ' ' : text[0]; }

class Rehearsal {
public:
    static constexpr std::size_t none = std::string_view::npos;
    struct Malformed {};

    Rehearsal(Sandbox& sandbox, std::string_view text) : sandbox_(sandbox), text_(text) {}

    /// Where a match that starts there ends.
    std::size_t match(std::size_t at, std::string_view pattern, int depth = 0) {
        constexpr int deepest = 250;  // Lua gives up at 200.
        if (depth == 0) captures_.clear();
        if (depth > deepest) throw Malformed{};
        while (at != none && !pattern.empty()) {
            sandbox_.spend(1);
            if (pattern[0] == '(' || pattern[0] == ')') return capture(at, pattern, depth + 1);
            if (pattern == "$") return at == text_.size() ? at : none;
            if (match_escape(at, pattern)) continue;
            const std::string_view item = take_item(pattern);
            const char count = first_of(pattern);
            if (std::string_view("*+-?").find(count) == none) {
                at = after(at, item);
                continue;
            }
            pattern.remove_prefix(1);
            const bool repeats = holds(at, item);
            const std::size_t end = repeats ? repeat(at, item, count, pattern, depth + 1) : none;
            if (end != none || count == '+' || (repeats && count != '?')) return end;
        }
        return at;
    }

private:
    struct Capture {
        std::size_t start = 0;
        std::size_t end = none;
        bool is_position = false;
    };

    bool holds(std::size_t at, std::string_view item) {
        sandbox_.spend(1 + std::ssize(item) / 8);
        return at < text_.size() && is_in_item(text_[at], item);
    }

    std::size_t after(std::size_t at, std::string_view item) { return holds(at, item) ? at + 1 : none; }

    static std::string_view take_item(std::string_view& pattern) {
        std::size_t size = pattern[0] == '%' ? 2 : 1;
        if (pattern[0] == '[') {
            size = pattern.starts_with("[^") ? 2 : 1;
            do {
                size += size < pattern.size() && pattern[size] == '%' ? 2 : 1;
            } while (size < pattern.size() && pattern[size] != ']');
            ++size;
        }
        if (size > pattern.size()) throw Malformed{};
        const std::string_view item = pattern.substr(0, size);
        pattern.remove_prefix(size);
        return item;
    }

    /// The item holds at `at`.
    std::size_t repeat(std::size_t at, std::string_view item, char count, std::string_view rest, int depth) {
        if (count == '?') return match(at + 1, rest, depth);
        std::size_t end = match_if(count == '-', at, rest, depth);
        std::size_t last = at;
        while (end == none && holds(last, item)) end = match_if(count == '-', ++last, rest, depth);
        if (count == '-') return end;
        for (++last; end == none && last-- > at + (count == '+' ? 1 : 0);) end = match(last, rest, depth);
        return end;
    }

    std::size_t match_if(bool wanted, std::size_t at, std::string_view rest, int depth) {
        return wanted ? match(at, rest, depth) : none;
    }

    std::size_t capture(std::size_t at, std::string_view pattern, int depth) {
        if (pattern[0] == '(') {
            const bool is_position = pattern.starts_with("()");
            captures_.push_back({at, is_position ? at : none, is_position});
            const std::size_t end = match(at, pattern.substr(is_position ? 2 : 1), depth);
            if (end == none) captures_.pop_back();
            return end;
        }
        std::size_t open = captures_.size() - 1;
        while (open != none && captures_[open].end != none) --open;
        if (open == none) throw Malformed{};
        captures_[open].end = at;
        const std::size_t end = match(at, pattern.substr(1), depth);
        if (end == none) captures_[open].end = none;
        return end;
    }

    /// Moves past a "%b()", "%f[set]" or "%1", if that comes next.
    bool match_escape(std::size_t& at, std::string_view& pattern) {
        const char kind = pattern.size() > 1 && pattern[0] == '%' ? pattern[1] : ' ';
        if (kind != 'b' && kind != 'f' && (kind < '0' || kind > '9')) return false;
        pattern.remove_prefix(2);
        if (kind == 'b') {
            if (pattern.size() < 2) throw Malformed{};
            at = balance(at, pattern[0], pattern[1]);
            pattern.remove_prefix(2);
        } else if (kind == 'f') {
            if (!pattern.starts_with('[')) throw Malformed{};
            const std::string_view set = take_item(pattern);
            const auto is_in = [&](std::size_t place) {
                return is_in_item(place < text_.size() ? text_[place] : 0, set);
            };
            sandbox_.spend(std::ssize(set) / 4);
            if (is_in(at - 1) || !is_in(at)) at = none;
        } else {
            at = match_again(at, static_cast<std::size_t>(kind - '1'));
        }
        return true;
    }

    std::size_t balance(std::size_t at, char opening, char closing) {
        if (at == text_.size() || text_[at] != opening) return none;
        for (int open = 1; ++at < text_.size(); sandbox_.spend(1)) {
            if (text_[at] == closing && --open == 0) return at + 1;
            if (text_[at] != closing && text_[at] == opening) ++open;
        }
        return none;
    }

    std::size_t match_again(std::size_t at, std::size_t number) {
        if (number >= captures_.size() || captures_[number].end == none) throw Malformed{};
        const Capture& earlier = captures_[number];
        const std::string_view again = text_.substr(earlier.start, earlier.end - earlier.start);
        sandbox_.spend(std::ssize(again) / bytes_a_step);
        return !earlier.is_position && text_.substr(at).starts_with(again) ? at + again.size() : none;
    }

    Sandbox& sandbox_;
    std::string_view text_;
    std::vector<Capture> captures_;
};

void spend_on_plain_search(Sandbox& sandbox, std::string_view text, std::string_view wanted) {
    while (!wanted.empty() && text.size() >= wanted.size() && !text.starts_with(wanted)) {
        const std::size_t skipped = std::min(text.find(wanted[0], 1), text.size());
        sandbox.spend(1 + static_cast<std::int64_t>(skipped + wanted.size()) / bytes_a_step);
        text.remove_prefix(skipped);
    }
}

}  // namespace

void spend_on_search(Sandbox& sandbox, std::string_view text, std::string_view pattern, std::size_t from, Search search,
                     bool anchors) {
    if (from > text.size()) return;
    if (search == Search::plain) return spend_on_plain_search(sandbox, text.substr(from), pattern);
    const bool is_anchored = anchors && pattern.starts_with('^');
    if (is_anchored) pattern.remove_prefix(1);
    Rehearsal rehearsal(sandbox, text);
    try {
        for (std::size_t at = from, last_end = Rehearsal::none; at <= text.size(); sandbox.spend(1)) {
            const std::size_t end = rehearsal.match(at, pattern);
            const bool found = end != Rehearsal::none && end != last_end;
            if (is_anchored || (found && search == Search::first)) return;
            at = found ? last_end = end : at + 1;
        }
    } catch (const Rehearsal::Malformed&) {
        sandbox.spend(1);
    }
}

}  // namespace hblank::lua
