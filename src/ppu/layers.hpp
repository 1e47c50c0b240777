#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hblank/vram.hpp"
#include "ppu/mapping.hpp"

// A level's layers in video memory. A layer's path is the names of its groups, then its own.
namespace hblank {

/// As in "cave/water".
std::string path_text(std::span<const std::string> path);

/// Whether the name is the end of the path, as "water" and "cave/water" are of cave/water. "level/" may go before
/// the name, and "/" alone stands before a whole path.
bool names_path(std::string_view name, const std::string& level, std::span<const std::string> path);

/// Whether the name means the layer at that path, or one of its groups.
bool names_layer(std::string_view name, const std::string& level, std::span<const std::string> path);

/// Every plane and tile object's sprite that a name means: a plane's name, or a level's layer or group.
/// If there is none, an Error that lists the names, unless it `may_be_empty`.
std::vector<VideoObject*> find_layer(Vram& vram, std::string_view name, bool may_be_empty = false);

/// Of a plane or an object layer.
Size layer_size(const VideoObject& layer);
/// False if code has left it with nothing to show, or gives it its art only before it is drawn.
bool has_tile(const Sprite& sprite);
/// What an effect on a plane, an object layer or a sprite takes as its picture.
Size picture_size(const VideoObject& target);

// What a bent object layer does to its sprites. The sampler and the renderer both start from here.

/// An Error if a register names an object of another PPU.
bool shows_on(const ObjectLayer& layer, int line);
/// The pixel, as the sprites' own registers would draw them, that a pixel of the screen shows.
FarPoint unbent_pixel(const ObjectLayer& layer, Point pixel);
inline Color shade_within(const ObjectLayer& layer, Color own) {
    return multiply(own, shade_of(layer.tint, layer.opacity));
}
inline Blend blend_within(const ObjectLayer& layer, Blend own) {
    return layer.blend == Blend::normal ? own : layer.blend;
}

/// Refuses to show a hidden layer whose art could not be loaded. See VideoObject::lacks.
class MissingArt {
public:
    /// Call it as each frame begins.
    void find(const Vram& vram);
    /// Call it before each line is drawn.
    void check() const {
        if (!planes_.empty() || !sprites_.empty()) check_each();
    }

private:
    void check_each() const;

    std::vector<const Plane*> planes_;
    std::vector<const Sprite*> sprites_;
    int sprites_seen_ = 0;
};

}  // namespace hblank
