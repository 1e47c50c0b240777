#pragma once

#include <map>
#include <string>
#include <vector>

#include "assets/tiled/project.hpp"
#include "hblank/properties.hpp"

namespace hblank::assets {

/// Properties by their outermost names. As in Tiled, a list or a class is inherited whole or not at all.
using PropertySet = std::map<std::string, std::vector<Property>>;

/// Tiled has called it both "class" and "type".
std::string read_class(const Node& owner);

/// Reads the properties of one map, and of its tilesets and templates.
class PropertyReader {
public:
    /// The game knows the file at `path` as `name`. The files that properties name are given in the same way.
    PropertyReader(const std::string& path, const std::string& name, Project project);

    /// Those that the element itself has.
    PropertySet own(const Node& owner);
    /// With the defaults of a class. `use` is what has the class: "map", "layer", "object" or "tile".
    Properties complete(const Node& owner, const char* use, const std::string& type, PropertySet properties);
    Properties read(const Node& owner, const char* use) { return complete(owner, use, read_class(owner), own(owner)); }

    /// Counts memory towards limit::objects.
    void spend(const Node& node, std::size_t bytes);

private:
    /// A property or a list's item. JSON leaves the type of a class's member to its `declaration` in the project.
    struct Value {
        Node node;
        Node declaration;

        std::string text(const char* attribute) const;
    };

    void flatten(const Value& value, const std::string& name, int depth, std::vector<Property>& out);
    std::map<std::string, Value> parts_of(const Value& value);
    std::string file_name(const Node& node, std::string written) const;

    Path folder_;
    Path named_folder_;
    Project project_;
    std::size_t bytes_ = 0;
};

}  // namespace hblank::assets
