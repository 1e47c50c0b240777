#pragma once

#include <pugixml.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "assets/file_log.hpp"
#include "assets/limits.hpp"
#include "hblank/color.hpp"

namespace hblank::assets {

class Document;

/// An element of a Document. Its readers check each value, and fail with the file and the line.
/// A missing child is a false Node, which has no attributes and no children.
class Node {
public:
    Node(const Document& document, pugi::xml_node element) : document_(&document), element_(element) {}

    explicit operator bool() const { return !element_.empty(); }
    const Document& document() const { return *document_; }
    pugi::xml_node element() const { return element_; }
    std::string_view tag() const { return element_.name(); }

    Node child(const char* tag) const { return {*document_, element_.child(tag)}; }
    Node required_child(const char* tag) const;
    /// Those with that tag, or all.
    std::vector<Node> children(std::string_view tag = {}) const;
    /// The text between its tags.
    std::string_view contents() const { return element_.text().get(); }

    // Attributes. One with no fallback must be there.

    bool has(const char* name) const { return !element_.attribute(name).empty(); }
    std::string text(const char* name, const char* fallback = "") const;
    int whole(const char* name, int least, int most, std::optional<int> fallback = {}) const;
    /// A whole number from 0 up, or of either sign, within limit::coordinate.
    int count(const char* name, std::optional<int> fallback = {}) const;
    int coordinate(const char* name, std::optional<int> fallback = {}) const;
    double number(const char* name, double fallback) const;
    bool flag(const char* name, bool fallback) const;
    std::optional<Color> color(const char* name) const;
    /// The position of its value among `choices`. The default is the first.
    std::size_t choice(const char* name, const std::vector<std::string>& choices) const;
    /// The file that it names.
    std::string path(const char* name) const;

    /// The file that the user gave, then each line and file that led here.
    std::string place() const;
    [[noreturn]] void fail(const std::string& cause) const;
    /// Runs `work`, and puts this place before any Error of it.
    template <class Work>
    decltype(auto) attempt(const Work& work) const {
        return failing_at([this] { return place(); }, work);
    }

private:
    [[noreturn]] void fail_value(const char* name, const std::string& expected) const;

    const Document* document_;
    pugi::xml_node element_;
};

/// Where in its text each element of a JSON file begins.
using JsonOffsets = std::unordered_map<const pugi::xml_node_struct*, std::ptrdiff_t>;

/// The tag of a JSON file's root, and of each item of its arrays.
inline constexpr const char* json_item = "#";

/// JSON as elements, in file order. In an object, a scalar is an attribute and anything else a child, named by
/// its key. In an array, numbers are comma-separated contents, and other scalars the "value" of an item.
JsonOffsets parse_json(std::string_view text, pugi::xml_document& tree);

/// The element and all that is in it, as XML.
std::string xml_text(pugi::xml_node element);

/// An XML or JSON file.
class Document {
public:
    /// `referrer` is the element that names this file, unless the user did.
    explicit Document(std::string path, std::optional<Node> referrer = {});
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const std::string& path() const { return path_; }
    bool is_json() const { return json_; }
    Node root() const { return {*this, tree_.document_element()}; }

private:
    friend class Node;

    void parse();
    std::string place() const;
    std::ptrdiff_t line_at(std::ptrdiff_t offset) const;
    /// -1 for an element that is not in the text.
    std::ptrdiff_t offset_of(pugi::xml_node element) const;

    std::string path_;
    std::optional<Node> referrer_;
    std::string text_;
    bool json_ = false;
    pugi::xml_document tree_;
    JsonOffsets offsets_;
};

}  // namespace hblank::assets
