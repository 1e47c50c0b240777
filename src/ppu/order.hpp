#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "hblank/vram.hpp"

// What is in front of what. The sampler and the renderer both start from here.
namespace hblank {

/// Of two things on a line, the one with the greater place is in front.
struct Place {
    int tier = 0;
    bool priority = false;
    std::int64_t depth = 0;
    bool sprite = false;
    int id = 0;

    auto operator<=>(const Place&) const = default;
};

inline Place place_of(const Sprite& sprite) {
    return {sprite.tier, false, sprite.depth.get().raw(), true, sprite.id()};
}

/// Two places for each plane, from the back: one for its cells with priority, and one for the rest.
void list_plane_places(const Vram& vram, std::vector<Place>& places);

}  // namespace hblank
