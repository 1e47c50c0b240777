#include "hblank/level.hpp"

#include <algorithm>

#include "assets/text.hpp"
#include "hblank/error.hpp"
#include "hblank/vram.hpp"

namespace hblank {

const Plane& Level::plane(std::string_view name) const {
    for (const MapLayer& each : layers) {
        if (each.plane != nullptr && each.name == name) return *each.plane;
    }
    std::vector<std::string> names;
    for (const MapLayer& each : layers) {
        if (each.plane != nullptr) names.push_back(each.name);
    }
    throw Error(no_such("tile or image layer", name, names));
}

MapLayer& Level::layer(std::string_view name) {
    if (const auto found = std::ranges::find(layers, name, &MapLayer::name); found != layers.end()) return *found;
    throw Error(no_such("layer", name, layers));
}

MapObject& Level::object(std::string_view name) {
    for (MapLayer& each : layers) {
        const auto found = std::ranges::find(each.objects, name, &MapObject::name);
        if (found != each.objects.end()) return *found;
    }
    std::vector<std::string> names;
    for (const MapLayer& each : layers) {
        for (const MapObject& other : each.objects) names.push_back(other.name);
    }
    throw Error(no_such("object", name, names));
}

std::vector<MapObject*> Level::objects(std::string_view type) {
    std::vector<MapObject*> found;
    for (MapLayer& each : layers) {
        for (MapObject& candidate : each.objects) {
            if (candidate.type == type) found.push_back(&candidate);
        }
    }
    return found;
}

const TileInfo& Level::tile_info(int tile) const {
    static const TileInfo blank{-1, {}, {}, {}};
    const auto found = std::ranges::lower_bound(tile_infos_, tile, {}, &TileInfo::tile);
    return found != tile_infos_.end() && found->tile == tile ? *found : blank;
}

void Level::scroll_to(double x, double y, Point on_screen) {
    if (tileset_ == nullptr) return;
    // The Tiled editor adds the parallax origin, though its manual reads as if it subtracted it.
    const Size screen = tileset_->vram().screen_size();
    const Position distance{x + screen.width / 2.0 + parallax_origin_.x, y + screen.height / 2.0 + parallax_origin_.y};
    for (const MapLayer& each : layers) {
        const double scroll_x = x - on_screen.x - each.offset.x - (1 - each.parallax.x) * distance.x;
        const double scroll_y = y - on_screen.y - each.offset.y - (1 - each.parallax.y) * distance.y;
        if (each.plane != nullptr) {
            each.plane->scroll_x = scroll_x;
            each.plane->scroll_y = scroll_y;
        }
        for (const MapObject& shown : each.objects) {
            if (shown.sprite != nullptr) shown.sprite->move_to(shown.x - scroll_x, shown.y - scroll_y);
        }
    }
}

}  // namespace hblank
