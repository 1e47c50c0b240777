#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hblank/color.hpp"

namespace hblank {

struct Property {
    std::string name;
    std::string value;  ///< As TMX spells it: "12.5", "true", "#ff336699".
};

/// The custom properties of something in a Tiled map. The members of a class are "outer.inner", and the items
/// of a list "outer.0". Asking for a missing one without a fallback, or as the wrong type, is an Error.
class Properties {
public:
    bool has(std::string_view name) const { return find(name) != nullptr; }
    std::string text(std::string_view name, std::optional<std::string> fallback = {}) const;
    double number(std::string_view name, std::optional<double> fallback = {}) const;
    bool flag(std::string_view name, std::optional<bool> fallback = {}) const;
    Color color(std::string_view name, std::optional<Color> fallback = {}) const;

    /// In order of name.
    const std::vector<Property>& all() const { return all_; }
    /// Adds those of `defaults` that this lacks.
    void inherit(std::vector<Property> defaults);

private:
    const Property* find(std::string_view name) const;
    const Property& require(std::string_view name) const;

    std::vector<Property> all_;
};

}  // namespace hblank
