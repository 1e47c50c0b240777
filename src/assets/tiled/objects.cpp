#include "assets/tiled/objects.hpp"

#include <array>
#include <climits>

#include "assets/text.hpp"
#include "assets/tiled/property_reader.hpp"

namespace hblank::assets {
namespace {

std::vector<Position> read_points(const Node& line) {
    const std::string text = line.text("points");
    std::vector<Position> points;
    for (const std::string_view pair : split(text)) {
        const std::size_t comma = pair.find(',');
        const auto x = parse_number<double>(pair.substr(0, comma));
        const auto y = parse_number<double>(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y) line.fail(in_quotes(pair) + " is not a point as x,y");
        points.push_back({*x, *y});
    }
    return points;
}

void read_shape(const Node& node, MapObject& object) {
    static constexpr std::array<std::pair<const char*, ObjectShape>, 6> shapes{{{"ellipse", ObjectShape::ellipse},
                                                                                {"capsule", ObjectShape::capsule},
                                                                                {"point", ObjectShape::point},
                                                                                {"polygon", ObjectShape::polygon},
                                                                                {"polyline", ObjectShape::polyline},
                                                                                {"text", ObjectShape::text}}};
    for (const auto& [tag, shape] : shapes) {
        if (const Node child = node.child(tag)) {
            object.shape = shape;
            object.points = read_points(child);
            object.text = child.contents();
        }
    }
}

}  // namespace

MapObject read_object(const Node& node, MapObject object) {
    object.id = node.whole("id", 0, INT_MAX, 0);
    if (std::string name = node.text("name"); !name.empty()) object.name = std::move(name);
    if (std::string type = read_class(node); !type.empty()) object.type = std::move(type);
    object.x = node.number("x", 0);
    object.y = node.number("y", 0);
    object.width = node.number("width", object.width);
    object.height = node.number("height", object.height);
    object.rotation = node.number("rotation", object.rotation);
    object.visible = node.flag("visible", object.visible);
    read_shape(node, object);
    return object;
}

}  // namespace hblank::assets
