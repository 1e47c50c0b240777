#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "support/files.hpp"

using namespace hblank::test;

namespace {

using Tokens = std::vector<std::string>;
using NameSet = std::set<std::string>;

bool is_word_letter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

bool is_name(const std::string& token) { return is_word_letter(token[0]) && std::isdigit(token[0]) == 0; }

/// Words and single signs, without comments, strings or directives.
Tokens tokens_of(const std::string& code) {
    Tokens tokens;
    for (std::size_t at = 0; at < code.size();) {
        std::size_t end = at + 1;
        if (code.compare(at, 2, "//") == 0 || code[at] == '#') {
            for (end = code.find('\n', at); end != std::string::npos && code[end - 1] == '\\';)
                end = code.find('\n', end + 1);
        } else if (code[at] == '"') {
            end = code.find('"', end) + 1;
        } else if (std::isspace(static_cast<unsigned char>(code[at])) == 0) {
            while (is_word_letter(code[at]) && end < code.size() && is_word_letter(code[end])) ++end;
            tokens.push_back(code.substr(at, end - at));
        }
        at = end;
    }
    return tokens;
}

/// Finds what a header declares for users: not what is private, in `detail`, or within a function.
class HeaderReader {
public:
    HeaderReader(const std::string& code, NameSet& names) : tokens_(tokens_of(code)), names_(names) {}
    void read() { read_scope(true, true); }

private:
    void skip_past(const char* open, const char* close) {
        for (int depth = 1; depth > 0 && at_ < tokens_.size(); ++at_) {
            depth += int{tokens_[at_] == open} - int{tokens_[at_] == close};
        }
    }

    void read_scope(bool scope_shows, bool is_public) {
        Tokens head;
        while (at_ < tokens_.size()) {
            const std::string& token = tokens_[at_++];
            if (token == "}") return;
            if (token == "public" || token == "private" || token == "protected") {
                if (head.empty()) is_public = token == "public";
                at_ += head.empty() ? 1 : 0;
            } else if (token == "template" && tokens_[at_] == "<") {
                ++at_;
                skip_past("<", ">");
            } else {
                read_token(token, head, scope_shows && is_public);
            }
        }
    }

    /// `head` is the declaration so far. It ends in "=" once its name has been passed.
    void read_token(const std::string& token, Tokens& head, bool shows) {
        const auto in_head = [&](const char* word) { return std::ranges::count(head, word) > 0; };
        const bool is_type = !in_head("=") && (in_head("class") || in_head("struct") || in_head("namespace"));
        if (token == "{" && is_type) {
            std::erase(head, "final");
            const auto name = std::ranges::find(head, ":") - 1;
            if (shows && !in_head("namespace")) names_.insert(*name);
            read_scope(shows && !in_head("detail"), !in_head("class") || in_head("enum"));
            return head.clear();
        }
        const bool names = token == "(" || token == "=" || token == ";" || token == "{" || token == ",";
        const bool counts = shows && !is_type && !in_head("=") && !in_head("operator") && !in_head("requires") &&
                            !(in_head("using") && token == ";");
        const bool in_template = std::ranges::count(head, "<") > std::ranges::count(head, ">");
        if (names && counts && !in_template && !head.empty() && is_name(head.back())) names_.insert(head.back());
        if (token == "(") skip_past("(", ")");
        if (token == "{") skip_past("{", "}");
        if (token == ";" || token == "{") return head.clear();
        head.push_back(token == "(" && !in_template ? "=" : token);
    }

    Tokens tokens_;
    NameSet& names_;
    std::size_t at_ = 0;
};

struct Api {
    Api() {
        for (const auto& header : std::filesystem::directory_iterator(source_path("include/hblank"))) {
            const std::string code = contents(header.path());
            HeaderReader(code, declared).read();
            for (const std::string& token : tokens_of(code)) used.insert(token);
        }
    }

    const std::string page = contents(source_path("docs/api.md"));
    NameSet declared;
    NameSet used;
};

}  // namespace

TEST_CASE_FIXTURE(Api, "every public name of the headers is on the API page") {
    REQUIRE(declared.contains("scroll_x"));
    REQUIRE_FALSE(declared.contains("next_handler_"));
    // The names of the easing curves are on the page of effects.
    const std::string pages = page + contents(source_path("docs/effects.md"));
    NameSet words;
    std::string word;
    for (const char c : pages) {
        if (is_word_letter(c)) word += c;
        if (!is_word_letter(c)) words.insert(std::exchange(word, {}));
    }
    std::string missing;
    for (const std::string& name : declared) {
        if (!words.contains(name) && !name.starts_with("in_") && !name.starts_with("out_") && name != "flash")
            missing += " " + name;
    }
    CHECK(missing == "");
}

TEST_CASE_FIXTURE(Api, "every call and type in the API page's listings is in the headers") {
    const NameSet of_examples{"Game", "HBLANK_ROM", "Type", "main"};
    std::string unknown;
    int seen = 0;
    for (std::size_t at = 0; (at = page.find("```cpp", at)) != std::string::npos;) {
        const std::size_t end = page.find("```", at += 6);
        const Tokens tokens = tokens_of(page.substr(at, end - at));
        for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
            if (!is_name(tokens[i]) || (tokens[i + 1] != "(" && std::isupper(tokens[i][0]) == 0)) continue;
            ++seen;
            if (!used.contains(tokens[i]) && !of_examples.contains(tokens[i])) unknown += " " + tokens[i];
        }
    }
    CHECK(seen > 300);
    CHECK(unknown == "");
}
