#include "assets/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "assets/text.hpp"

namespace hblank::assets {

std::string xml_text(pugi::xml_node element) {
    // No stream, since pugixml may have been built with another standard library.
    struct Writer : pugi::xml_writer {
        std::string text;
        void write(const void* bytes, std::size_t size) override { text.append(static_cast<const char*>(bytes), size); }
    } writer;
    element.print(writer, " ");
    return writer.text;
}

Document::Document(std::string path, std::optional<Node> referrer) : path_(std::move(path)), referrer_(referrer) {
    failing_at([this] { return place(); }, [this] { parse(); });
}

void Document::parse() {
    text_ = read_file(path_, limit::text_file);
    const std::size_t start = text_.find_first_of("<{");
    if (start == std::string::npos) throw Error("it is neither XML nor JSON");
    json_ = text_[start] == '{';
    if (json_) {
        offsets_ = parse_json(utf8_text(text_), tree_);
        return;
    }
    const pugi::xml_parse_result result = tree_.load_buffer(text_.data(), text_.size());
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result) {
        throw Error(
            fmt::format("line {}: the XML is not valid: {}", line_at(result.offset), lower_case(result.description())));
    }
}

std::string Document::place() const { return referrer_ ? referrer_->place() + ": " + path_ : path_; }

std::ptrdiff_t Document::line_at(std::ptrdiff_t offset) const {
    return 1 + std::ranges::count(std::string_view(text_).substr(0, offset), '\n');
}

std::ptrdiff_t Document::offset_of(pugi::xml_node element) const {
    if (!json_) return element.offset_debug();
    const auto found = offsets_.find(element.internal_object());
    return found == offsets_.end() ? -1 : found->second;
}

Node Node::required_child(const char* tag) const {
    if (!child(tag)) fail(in_quotes(tag) + " is missing");
    return child(tag);
}

std::vector<Node> Node::children(std::string_view tag) const {
    std::vector<Node> found;
    for (const pugi::xml_node each : element_.children()) {
        if (each.type() == pugi::node_element && (tag.empty() || tag == each.name()))
            found.emplace_back(*document_, each);
    }
    return found;
}

std::string Node::text(const char* name, const char* fallback) const {
    return element_.attribute(name).as_string(fallback);
}

int Node::whole(const char* name, int least, int most, std::optional<int> fallback) const {
    if (!has(name) && fallback) return *fallback;
    const auto value = parse_number<double>(text(name));
    if (!value || *value != std::floor(*value) || *value < least || *value > most) {
        fail_value(name, fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<int>(*value);
}

int Node::count(const char* name, std::optional<int> fallback) const {
    return whole(name, 0, limit::coordinate, fallback);
}

int Node::coordinate(const char* name, std::optional<int> fallback) const {
    return whole(name, -limit::coordinate, limit::coordinate, fallback);
}

double Node::number(const char* name, double fallback) const {
    if (!has(name)) return fallback;
    const auto value = parse_number<double>(text(name));
    if (!value) fail_value(name, "a number");
    return *value;
}

bool Node::flag(const char* name, bool fallback) const {
    if (!has(name)) return fallback;
    const auto value = parse_flag(text(name));
    if (!value) fail_value(name, "true, false, 1 or 0");
    return *value;
}

std::optional<Color> Node::color(const char* name) const {
    if (text(name).empty()) return {};
    const auto value = parse_color(text(name));
    if (!value) fail_value(name, "a colour as #RRGGBB or #AARRGGBB");
    return value;
}

std::size_t Node::choice(const char* name, const std::vector<std::string>& choices) const {
    const std::string value = lower_case(trimmed(text(name)));
    if (value.empty()) return 0;
    const auto found = std::ranges::find(choices, value);
    if (found == choices.end()) {
        fail(fmt::format("{} {} is not supported, only {}", name, in_quotes(text(name)), fmt::join(choices, ", ")));
    }
    return found - choices.begin();
}

std::string Node::path(const char* name) const {
    if (text(name).empty()) fail(in_quotes(name) + " is missing");
    return beside(document_->path(), text(name));
}

std::string Node::place() const {
    std::string line;
    std::string owner;
    for (pugi::xml_node each = element_; each.type() == pugi::node_element; each = each.parent()) {
        if (const auto offset = document_->offset_of(each); line.empty() && offset >= 0) {
            line = fmt::format(": line {}", document_->line_at(offset));
        }
        if (const std::string_view name = each.attribute("name").value(); owner.empty() && !name.empty()) {
            owner = std::string_view(each.name()) == json_item ? ", " : fmt::format(", {} ", each.name());
            owner += in_quotes(name);
        }
    }
    return document_->place() + line + owner;
}

void Node::fail(const std::string& cause) const { throw Error(place() + ": " + cause); }

void Node::fail_value(const char* name, const std::string& expected) const {
    if (!has(name)) fail(in_quotes(name) + " is missing");
    fail(fmt::format("{} must be {}, not {}", name, expected, in_quotes(text(name))));
}

}  // namespace hblank::assets
