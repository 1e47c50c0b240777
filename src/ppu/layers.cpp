#include "ppu/layers.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "hblank/error.hpp"
#include "ppu/texels.hpp"

namespace hblank {
namespace {

std::vector<VideoObject*> planes_and_tile_objects(Vram& vram) {
    std::vector<VideoObject*> all;
    for (Plane& plane : vram.planes()) all.push_back(&plane);
    for (Sprite& sprite : vram.sprites()) {
        if (!sprite.layer_path.empty()) all.push_back(&sprite);
    }
    return all;
}

}  // namespace

std::string path_text(std::span<const std::string> path) {
    std::string text;
    for (const std::string& part : path) text += "/" + part;
    return text.erase(0, 1);
}

bool names_path(std::string_view name, const std::string& level, std::span<const std::string> path) {
    for (std::size_t left = path.size(); left > 0 && name.ends_with(path[left - 1]); --left) {
        name.remove_suffix(path[left - 1].size());
        if (!name.ends_with('/')) return name.empty();
        name.remove_suffix(1);
        if (name.empty() ? left == 1 : name == level) return true;
    }
    return false;
}

bool names_layer(std::string_view name, const std::string& level, std::span<const std::string> path) {
    for (; !path.empty(); path = path.first(path.size() - 1)) {
        if (names_path(name, level, path)) return true;
    }
    return false;
}

std::vector<VideoObject*> find_layer(Vram& vram, std::string_view name, bool may_be_empty) {
    std::vector<VideoObject*> found;
    Names names;
    for (VideoObject* each : planes_and_tile_objects(vram)) {
        const bool is_plane = each->device() == Device::plane;
        if ((is_plane && each->is_named(name)) || names_layer(name, each->level, each->layer_path)) {
            found.push_back(each);
        }
        names.insert(names.end(), each->layer_path.begin(), each->layer_path.end());
        if (is_plane) names.emplace_back(each->name);
    }
    if (found.empty() && !may_be_empty) throw Error(no_such("plane or layer", name, names));
    return found;
}

Size layer_size(const VideoObject& layer) {
    if (layer.device() == Device::plane) return static_cast<const Plane&>(layer).size();
    return static_cast<const ObjectLayer&>(layer).size();
}

bool has_tile(const Sprite& sprite) {
    const Tileset* tileset = sprite.tileset.get();
    if (tileset == nullptr) return false;
    if (sprite.animation >= 0) return sprite.animation < std::ssize(tileset->animations());
    return sprite.tile >= 0 && sprite.tile < tileset->count();
}

Size picture_size(const VideoObject& target) {
    if (target.device() != Device::sprite) return layer_size(target);
    const auto& sprite = static_cast<const Sprite&>(target);
    const Rect box = has_tile(sprite) ? sprite.bounds() : Rect{};
    return {box.width, box.height};
}

bool shows_on(const ObjectLayer& layer, int line) {
    check_belongs(layer.palette_override, layer);
    check_belongs(layer.columns, layer);
    check_belongs(layer.displacement, layer);
    return layer.visible && layer.lines.contains(line);
}

FarPoint unbent_pixel(const ObjectLayer& layer, Point pixel) {
    const auto inside = [](std::int64_t position, int size, Edge edge) -> std::int64_t {
        if (edge == Edge::wrap) return wrap(position, size);
        return edge == Edge::clamp ? std::clamp<std::int64_t>(position, 0, size - 1) : position;
    };
    const FarPoint position = far_position(layer, {pixel.x, pixel.y});
    return {inside(position.x, layer.size().width, layer.edge_x) - layer.rest_x.round(),
            inside(position.y, layer.size().height, layer.edge_y) - layer.rest_y.round()};
}

void MissingArt::find(const Vram& vram) {
    planes_.clear();
    for (const Plane& plane : vram.planes()) {
        if (plane.source != nullptr && !plane.source->lacks.empty()) planes_.push_back(&plane);
    }
    for (; sprites_seen_ < vram.sprites().count(); ++sprites_seen_) {
        if (const Sprite& sprite = vram.sprites()[sprites_seen_]; !sprite.lacks.empty()) sprites_.push_back(&sprite);
    }
}

void MissingArt::check_each() const {
    const auto refuse = [](const VideoObject& shown) {
        if (!shown.lacks.empty()) throw Error("what was hidden cannot be shown: " + shown.lacks);
    };
    for (const Plane* plane : planes_) {
        if (plane->visible && plane->source != nullptr) refuse(*plane->source);
    }
    for (const Sprite* sprite : sprites_) {
        if (sprite->visible) refuse(*sprite);
    }
}

}  // namespace hblank
