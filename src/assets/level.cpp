#include "hblank/level.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include "assets/level_look.hpp"
#include "assets/text.hpp"
#include "hblank/error.hpp"
#include "hblank/vram.hpp"
#include "ppu/layers.hpp"

namespace hblank {
namespace {

using LayerPath = std::vector<std::string>;

/// `otherwise` is the way to reach things whose paths are the same too.
[[noreturn]] void fail_ambiguous(const std::string& kind, std::string_view name, const std::vector<LayerPath>& paths,
                                 const std::string& otherwise) {
    std::set<std::string> whole;
    for (const LayerPath& path : paths) whole.insert("/" + path_text(path));
    throw Error(std::to_string(paths.size()) + " " + kind + "s are named '" + printable(name) + "'; " +
                (whole.size() == paths.size() ? "use " + one_of(whole) : "rename them in Tiled, or use " + otherwise));
}

std::size_t find_one_layer(const Level& level, std::string_view name, bool needs_plane) {
    const std::string kind = needs_plane ? "tile or image layer" : "layer";
    Names names;
    std::vector<LayerPath> paths;
    std::size_t found = 0;
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const MapLayer& each = level.layers[i];
        if (needs_plane && each.plane == nullptr) continue;
        names.emplace_back(each.name);
        if (each.name != name && !names_path(name, level.name, each.path)) continue;
        paths.push_back(each.path);
        found = i;
    }
    if (paths.empty()) throw Error(no_such(kind, name, names));
    if (paths.size() > 1) fail_ambiguous(kind, name, paths, "the level's list of layers");
    return found;
}

}  // namespace

MapBox MapObject::box() const {
    const double left = -alignment.x * width;
    const double top = -alignment.y * height;
    const std::array<Position, 4> corners{
        {{left, top}, {left + width, top}, {left, top + height}, {left + width, top + height}}};
    const double cosine = std::cos(rotation * std::numbers::pi / 180);
    const double sine = std::sin(rotation * std::numbers::pi / 180);
    Position least{HUGE_VAL, HUGE_VAL};
    Position most{-HUGE_VAL, -HUGE_VAL};
    for (const Position point : points.empty() ? std::span<const Position>(corners) : points) {
        // Rounded as a register is, so that a quarter turn is exact.
        const Position turned{Fixed(point.x * cosine - point.y * sine), Fixed(point.x * sine + point.y * cosine)};
        least = {std::min(least.x, turned.x), std::min(least.y, turned.y)};
        most = {std::max(most.x, turned.x), std::max(most.y, turned.y)};
    }
    const auto side = [](double length) { return length > 0 ? length : 1; };
    return {x + least.x, y + least.y, side(most.x - least.x), side(most.y - least.y)};
}

const Plane& Level::plane(std::string_view wanted) const { return *layers[find_one_layer(*this, wanted, true)].plane; }

MapLayer& Level::layer(std::string_view wanted) { return layers[find_one_layer(*this, wanted, false)]; }

ObjectLayer& Level::object_layer(std::string_view wanted) {
    ObjectLayer* found = layer(wanted).sprites;
    if (found == nullptr) throw Error("the layer '" + printable(wanted) + "' has no tile objects");
    return *found;
}

MapObject& Level::object(std::string_view wanted) {
    Names names;
    std::vector<LayerPath> paths;
    MapObject* found = nullptr;
    for (MapLayer& each : layers) {
        for (MapObject& candidate : each.objects) {
            names.emplace_back(candidate.name);
            if (candidate.name.empty() || !wanted.ends_with(candidate.name)) continue;
            LayerPath path = each.path;
            path.push_back(candidate.name);
            if (!names_path(wanted, name, path)) continue;
            paths.push_back(std::move(path));
            found = &candidate;
        }
    }
    if (found == nullptr) throw Error(no_such("object", wanted, names));
    if (paths.size() > 1)
        fail_ambiguous("object", wanted, paths, "an id, as in object(" + std::to_string(found->id) + ")");
    return *found;
}

MapObject& Level::object(int id) {
    for (MapLayer& each : layers) {
        const auto found = std::ranges::find(each.objects, id, &MapObject::id);
        if (found != each.objects.end()) return *found;
    }
    throw Error("no object has the id " + std::to_string(id));
}

std::vector<MapObject*> Level::objects(std::string_view wanted) {
    std::vector<MapObject*> found;
    for (MapLayer& each : layers) {
        for (MapObject& candidate : each.objects) {
            if (candidate.type == wanted || (!wanted.empty() && candidate.name == wanted)) found.push_back(&candidate);
        }
    }
    return found;
}

const TileInfo& Level::tile_info(int tile) const {
    static const TileInfo blank{-1, {}, {}, {}};
    const auto found = std::ranges::lower_bound(tile_infos_, tile, {}, &TileInfo::tile);
    return found != tile_infos_.end() && found->tile == tile ? *found : blank;
}

Terrain Level::terrain(std::string_view wanted, const TerrainOptions& options) {
    const MapLayer& found = layers[find_one_layer(*this, wanted, true)];
    const auto footing_of = [&](const std::string& type) {
        const auto is_in = [&](const std::vector<std::string>& types) { return std::ranges::count(types, type) > 0; };
        if (is_in(options.platforms)) return Terrain::Footing::platform;
        const bool solid = options.solid.empty() ? !is_in(options.passable) : is_in(options.solid);
        return solid ? Terrain::Footing::solid : Terrain::Footing::passable;
    };
    Terrain made(found.plane->map(), found.offset);
    made.plain_.footing = footing_of("");
    for (const TileInfo& info : tile_infos_) {
        if (!info.type.empty()) made.kinds_.push_back({info.tile, info.type, footing_of(info.type)});
    }
    return made;
}

void Level::set_visible(bool visible) {
    if (look_) look_->set_visible(visible);
}

void Level::set_tint(Color tint) {
    if (look_) look_->set_tint(tint);
}

std::vector<VideoObject*> Level::targets() {
    std::vector<VideoObject*> found;
    for (const MapLayer& each : layers) {
        if (each.plane != nullptr) found.push_back(each.plane);
        if (each.sprites != nullptr) found.push_back(each.sprites);
    }
    return found;
}

void Level::set_edge(Edge edge) {
    const auto edge_of = [edge](bool repeats, bool covers_map) {
        if (repeats) return Edge::wrap;
        return covers_map ? edge : Edge::clear;
    };
    for (const MapLayer& each : layers) {
        if (each.sprites != nullptr) each.sprites->set_edge(edge);
        if (each.plane == nullptr || each.plane->source == nullptr) continue;
        const bool cells = each.plane->source->device() == Device::map;
        each.plane->edge_x = edge_of(each.repeats_x, cells || each.plane->size().width >= bounds_.width);
        each.plane->edge_y = edge_of(each.repeats_y, cells || each.plane->size().height >= bounds_.height);
    }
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
        if (each.sprites != nullptr) {
            each.sprites->scroll_x = each.sprites->rest_x = scroll_x - bounds_.x;
            each.sprites->scroll_y = each.sprites->rest_y = scroll_y - bounds_.y;
        }
        for (const MapObject& shown : each.objects) {
            if (shown.sprite != nullptr) shown.sprite->move_to(shown.x - scroll_x, shown.y - scroll_y);
        }
    }
}

}  // namespace hblank
