#include "ppu/order.hpp"

#include <algorithm>

namespace hblank {

void list_plane_places(const Vram& vram, std::vector<Place>& places) {
    places.clear();
    for (const bool priority : {false, true}) {
        for (const Plane& plane : vram.planes()) {
            places.push_back({plane.tier, priority, plane.depth.raw(), false, plane.id()});
        }
    }
    if (!std::ranges::is_sorted(places)) std::ranges::sort(places);
}

}  // namespace hblank
