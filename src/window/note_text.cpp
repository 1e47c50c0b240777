#include "window/note_text.hpp"

#include <algorithm>
#include <sstream>

namespace hblank {

namespace {

bool is_excerpt(const std::string& line) {
    const std::size_t after_number = line.find_first_not_of(" 0123456789+");
    return after_number != std::string::npos && line[after_number] == '|';
}

/// The font lacks the marks that compilers quote with.
std::string with_plain_quotes(std::string text) {
    for (const std::string_view mark : {"‘", "’"}) {
        for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;) text.replace(at, mark.size(), "'");
    }
    return text;
}

}  // namespace

std::string abridged(const std::string& message) {
    std::string text;
    std::istringstream lines(message);
    for (std::string line; std::getline(lines, line);) {
        if (is_excerpt(line)) continue;
        if (line.starts_with('/')) line.erase(0, line.rfind('/', line.find(':')) + 1);
        text += (text.empty() ? "" : "\n") + with_plain_quotes(line);
    }
    return text;
}

std::vector<std::string> fold_into_rows(const std::string& text, std::size_t columns, std::size_t most_rows) {
    std::vector<std::string> rows;
    std::istringstream lines(text);
    for (std::string line; rows.size() < most_rows && std::getline(lines, line);) {
        do {
            const std::size_t space = line.size() > columns ? line.rfind(' ', columns) : std::string::npos;
            const bool at_space = space != std::string::npos && space > columns / 2;
            rows.push_back(line.substr(0, at_space ? space : columns));
            line.erase(0, at_space ? space + 1 : columns);
        } while (rows.size() < most_rows && !line.empty());
    }
    return rows;
}

}  // namespace hblank
