#include "hblank/properties.hpp"

#include <algorithm>

#include "assets/text.hpp"
#include "hblank/error.hpp"

namespace hblank {
namespace {

template <class T>
T converted(const Property& property, std::optional<T> (*parse)(std::string_view), const char* type) {
    const std::optional<T> value = parse(property.value);
    if (!value) {
        throw Error("the property " + in_quotes(property.name) + " is " + in_quotes(property.value) +
                    ", which is not " + type);
    }
    return *value;
}

}  // namespace

std::string Properties::text(std::string_view name, std::optional<std::string> fallback) const {
    return fallback && !has(name) ? *std::move(fallback) : require(name).value;
}

double Properties::number(std::string_view name, std::optional<double> fallback) const {
    return fallback && !has(name) ? *fallback : converted(require(name), parse_number<double>, "a number");
}

bool Properties::flag(std::string_view name, std::optional<bool> fallback) const {
    return fallback && !has(name) ? *fallback : converted(require(name), parse_flag, "true or false");
}

Color Properties::color(std::string_view name, std::optional<Color> fallback) const {
    // Tiled writes a colour that is not set as an empty value.
    return fallback && text(name, "").empty() ? *fallback : converted(require(name), assets::parse_color, "a colour");
}

void Properties::inherit(std::vector<Property> defaults) {
    std::erase_if(defaults, [this](const Property& property) { return has(property.name); });
    all_.insert(all_.end(), std::make_move_iterator(defaults.begin()), std::make_move_iterator(defaults.end()));
    std::ranges::sort(all_, {}, &Property::name);
}

const Property* Properties::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(all_, name, std::less{}, &Property::name);
    return found != all_.end() && found->name == name ? &*found : nullptr;
}

const Property& Properties::require(std::string_view name) const {
    if (const Property* property = find(name)) return *property;
    throw Error(no_such("property", name, all_));
}

}  // namespace hblank
