#include "assets/tiled/property_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hblank::assets {
namespace {

std::vector<Node> properties_in(const Node& owner) {
    std::vector<Node> all;
    for (const Node& list : owner.children("properties")) {
        for (const Node& property : list.children("property")) all.push_back(property);
    }
    return all;
}

Path whole_folder_of(const std::string& file) {
    std::error_code ignored;
    return fs::absolute(file, ignored).lexically_normal().parent_path();
}

}  // namespace

std::string read_class(const Node& owner) { return owner.text(owner.text("class").empty() ? "type" : "class"); }

PropertyReader::PropertyReader(const std::string& path, const std::string& name, Project project)
    : folder_(whole_folder_of(path)), named_folder_(with_slashes(name).parent_path()), project_(std::move(project)) {}

PropertySet PropertyReader::own(const Node& owner) {
    PropertySet properties;
    for (const Node& node : properties_in(owner)) {
        std::vector<Property> flat;
        flatten({node, node}, node.text("name"), 0, flat);
        properties[node.text("name")] = std::move(flat);
    }
    return properties;
}

Properties PropertyReader::complete(const Node& owner, const char* use, const std::string& type,
                                    PropertySet properties) {
    if (const std::optional<Node> declared = project_.find_class(type, use)) properties.merge(own(*declared));
    std::vector<Property> all;
    for (auto& [name, flat] : properties) {
        for (Property& property : flat) {
            spend(owner, sizeof(property) + property.name.size() + property.value.size());
            all.push_back(std::move(property));
        }
    }
    Properties done;
    done.inherit(std::move(all));
    return done;
}

void PropertyReader::spend(const Node& node, std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > limit::objects) {
        node.fail(fmt::format("objects and properties take more than the limit of {} MB", limit::objects / megabyte));
    }
}

std::string PropertyReader::Value::text(const char* attribute) const {
    return (node.has("type") ? node : declaration).text(attribute);
}

void PropertyReader::flatten(const Value& value, const std::string& name, int depth, std::vector<Property>& out) {
    const Node& node = value.node;
    if (depth > limit::nesting) node.fail(fmt::format("properties are nested more than {} deep", limit::nesting));
    if (name.size() > limit::property_name) {
        node.fail(fmt::format("a property's name is longer than {} bytes", limit::property_name));
    }
    const std::map<std::string, Value> parts = parts_of(value);
    for (const auto& [key, part] : parts) flatten(part, fmt::format("{}.{}", name, key), depth + 1, out);
    if (!parts.empty()) return;

    std::string text = node.has("value") ? node.text("value") : std::string(node.contents());
    if (value.text("type") == "file") text = file_name(node, std::move(text));
    out.push_back({name, std::move(text)});
    // Classes within classes can multiply before complete() counts them.
    if (depth > 0) spend(node, name.size() + out.back().value.size());
}

/// The items of a list by their numbers, or the members of a class with its defaults.
std::map<std::string, PropertyReader::Value> PropertyReader::parts_of(const Value& value) {
    std::map<std::string, Value> parts;
    const Node& node = value.node;
    for (const Node& item : (node.child("item") ? node : node.child("properties")).children("item")) {
        parts.emplace(std::to_string(parts.size()), Value{item, item});
    }
    for (const Node& member : properties_in(node)) parts.emplace(member.text("name"), Value{member, member});
    // Maps and projects spell it differently.
    const std::string type = value.text("propertytype") + value.text("propertyType");
    if (const std::optional<Node> declared = project_.find_class(type, "property")) {
        for (const Node& member : properties_in(*declared)) {
            parts.emplace(member.text("name"), Value{member, member}).first->second.declaration = member;
        }
    }
    return parts;
}

std::string PropertyReader::file_name(const Node& node, std::string written) const {
    const bool has_scheme_or_drive = written.find(':') < written.find('/');
    if (written.empty() || written.starts_with('/') || has_scheme_or_drive) return written;
    const Path from_map = whole_folder_of(node.document().path()).lexically_relative(folder_);
    return (named_folder_ / from_map / with_slashes(std::move(written))).lexically_normal().generic_string();
}

}  // namespace hblank::assets
