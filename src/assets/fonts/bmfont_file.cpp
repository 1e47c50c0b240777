#include "assets/fonts/bmfont_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>

#include "assets/document.hpp"
#include "base/words.hpp"

namespace hblank::assets {
namespace {

using FontVisit = std::function<void(const FontLine&)>;

/// Up to the quote that ends it. Tools write a quote within a value as it is: `letter="""`.
std::string_view take_quoted(std::string_view& rest) {
    std::size_t end = rest.find('"', 1);
    while (end < rest.size() - 1 && white_space.find(rest[end + 1]) == std::string_view::npos) {
        end = rest.find('"', end + 1);
    }
    const std::string_view value = rest.substr(1, end - 1);
    rest.remove_prefix(std::min(value.size() + 2, rest.size()));
    return value;
}

std::string_view take_word(std::string_view& rest, std::string_view ends) {
    const std::string_view word = rest.substr(0, rest.find_first_of(ends));
    rest = trimmed(rest.substr(word.size()));
    return word;
}

FontLine parse_font_line(std::string_view rest) {
    FontLine line{std::string(take_word(rest, white_space))};
    while (!(rest = trimmed(rest)).empty()) {
        const std::string_view key = take_word(rest, "= \t");
        if (!rest.starts_with('=')) continue;
        rest = trimmed(rest.substr(1));
        line.values.emplace_back(key, rest.starts_with('"') ? take_quoted(rest) : take_word(rest, white_space));
    }
    return line;
}

void read_text_font(std::string_view text, const FontVisit& visit) {
    const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view row = text.substr(0, text.find(line_end));
        text.remove_prefix(std::min(row.size() + 1, text.size()));
        failing_at([&] { return fmt::format("line {}", number); }, [&] { visit(parse_font_line(trimmed(row))); });
    }
}

void read_xml_font(const std::string& path, const FontVisit& visit) {
    const Document document(path);
    const auto visit_element = [&](pugi::xml_node element) {
        FontLine line{element.name()};
        for (const pugi::xml_attribute value : element.attributes())
            line.values.emplace_back(value.name(), value.value());
        Node(document, element).attempt([&] { visit(line); });
        return false;
    };
    document.root().element().find_node(visit_element);
}

struct BinaryField {
    const char* key;
    std::size_t offset;
    int bytes;  ///< Negative if it is signed.
};

FontLine binary_line(const char* tag, std::string_view record, std::initializer_list<BinaryField> fields) {
    FontLine line{tag};
    for (const auto& [key, offset, bytes] : fields) {
        const std::uint32_t value = little_endian(record, offset, std::abs(bytes));
        line.values.emplace_back(key, bytes == -2 ? std::to_string(static_cast<std::int16_t>(value))
                                                  : std::to_string(static_cast<std::int32_t>(value)));
    }
    return line;
}

void read_font_block(int type, std::string_view block, const FontVisit& visit) {
    const auto records = [&](const char* tag, std::size_t size, std::initializer_list<BinaryField> fields) {
        for (std::size_t at = 0; at < block.size(); at += size) visit(binary_line(tag, block.substr(at), fields));
    };
    if (type == 1) {
        FontLine info = binary_line("info", block, {{"charset", 3, 1}, {"outline", 13, 1}});
        // It is bit 1 of the flags, which BMFont counts from the top and some other tools from the bottom.
        info.values.emplace_back("unicode", (little_endian(block, 2, 1) & 0x42) != 0 ? "1" : "0");
        visit(info);
    }
    if (type == 2) records("common", block.size(), {{"lineHeight", 0, 2}, {"packed", 10, 1}, {"alphaChnl", 11, 1}});
    if (type == 3) {
        int id = 0;
        for (const std::string_view file : split(block, {"\0", 1})) {
            visit({"page", {{"id", std::to_string(id++)}, {"file", std::string(file)}}});
        }
    }
    if (type == 4) {
        records("char", 20,
                {{"id", 0, 4},
                 {"x", 4, 2},
                 {"y", 6, 2},
                 {"width", 8, 2},
                 {"height", 10, 2},
                 {"xoffset", 12, -2},
                 {"yoffset", 14, -2},
                 {"xadvance", 16, -2},
                 {"page", 18, 1},
                 {"chnl", 19, 1}});
    }
    if (type == 5) records("kerning", 10, {{"first", 0, 4}, {"second", 4, 4}, {"amount", 8, -2}});
}

void read_binary_font(std::string_view bytes, const FontVisit& visit) {
    if (const std::uint32_t version = little_endian(bytes, 3, 1); version != 3) {
        throw Error(fmt::format("it is version {} of the binary form, and only 3 is read; export it as text", version));
    }
    for (bytes.remove_prefix(4); !bytes.empty();) {
        const std::size_t size = little_endian(bytes, 1, 4);
        if (size > bytes.size() - 5) throw Error("the file holds less than it describes");
        read_font_block(bytes[0], bytes.substr(5, size), visit);
        bytes.remove_prefix(5 + size);
    }
}

}  // namespace

std::string FontLine::text(std::string_view key) const {
    for (const auto& [name, value] : values) {
        if (name == key || (name.size() == key.size() && same_word(name, key))) return value;
    }
    return {};
}

int FontLine::number(std::string_view key, std::optional<int> fallback) const {
    const std::string written = text(key);
    if (written.empty() && fallback) return *fallback;
    if (written.empty()) throw Error(in_quotes(key) + " is missing");
    if (const auto whole = parse_number<std::int64_t>(written); whole == UINT32_MAX) return -1;
    const auto value = parse_real(trimmed(written));
    if (!value || std::abs(*value) > INT_MAX) throw Error(fmt::format("{} cannot be {}", key, in_quotes(written)));
    return static_cast<int>(std::lround(*value));
}

void read_font_lines(const std::string& path, const FontVisit& visit) {
    const std::string bytes = failing_in(path, [&] { return read_file(path, limit::font_file); });
    const std::size_t start = bytes.find_first_not_of(std::string_view("\xEF\xBB\xBF\xFE\xFF \t\r\n\0", 10));
    if (start != std::string::npos && bytes[start] == '<') return read_xml_font(path, visit);
    failing_in(path, [&] {
        if (bytes.starts_with("BMF")) return read_binary_font(bytes, visit);
        read_text_font(utf8_text(bytes), visit);
    });
}

bool is_bmfont(const std::string& path) {
    bool found = false;
    try {
        read_font_lines(path, [&](const FontLine& line) {
            found = found || (line.tag == "common" && !line.text("lineHeight").empty());
        });
    } catch (const Error&) {
        return found;
    }
    return found;
}

std::string with_pages_renamed(const std::string& path, const std::map<std::string, std::string>& changes) {
    std::string text;
    read_font_lines(path, [&](const FontLine& line) {
        text += line.tag;
        for (const auto& [key, value] : line.values) {
            const auto change = line.tag == "page" ? changes.find(value) : changes.end();
            text += fmt::format(" {}=\"{}\"", key, change != changes.end() ? change->second : value);
        }
        text += '\n';
    });
    return text;
}

}  // namespace hblank::assets
