#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "assets/aseprite/file.hpp"
#include "base/arithmetic.hpp"

namespace hblank::assets::aseprite {

/// Some cels of one frame, from the back.
using Cels = std::span<const Placement>;

/// Puts cels together as Aseprite does.
class Painter {
public:
    /// `shown` says of each layer whether it is to be painted.
    Painter(const File& file, const std::vector<bool>& shown);

    Cels cels_of(int frame) const { return order_[frame]; }
    /// Whether a group has to be put together alone, before it meets what is behind it.
    bool is_isolated(int layer) const { return isolated_[layer]; }

    Rect canvas() const { return {0, 0, file_.size.width, file_.size.height}; }
    /// The part of the canvas that they cover.
    Rect area_of(Cels cels) const;
    /// How many pixels paint() goes through.
    std::int64_t cost_of(Cels cels, Rect area) const;

    /// The opacity of the layer `lifted` is left out, for a plane to take.
    Painting paint(Cels cels, int palette, Rect area, int lifted = -1);
    /// The colours of the indices that paint() gives.
    std::vector<Color> palette_for(Cels cels, int palette) const;

private:
    void sort_cels(std::vector<Placement>& cels) const;
    std::vector<int> isolated_groups_of(int layer) const;
    const Tiles& tiles_of(const Placement& cel) const;
    Rect box_of(const Placement& cel) const;
    std::string unpack(const Block& block) const;
    const std::string& unpack(const Tiles& tiles);
    Painting paint_cel(const Placement& cel, int palette);

    const File& file_;
    std::vector<bool> isolated_;
    std::vector<std::vector<Placement>> order_;  ///< For each frame.
    std::map<const Tiles*, std::string> tile_pixels_;
    std::uint64_t tile_bytes_ = 0;
};

/// Calls `visit` with the places in the two paintings of each pixel that both have.
template <class Visit>
void for_each_overlap(const Painting& back, const Painting& front, const Visit& visit) {
    const Rect part = intersect(back.area, front.area);
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) visit(back.place_of(x, y), front.place_of(x, y));
    }
}

inline Color faded(Color color, int opacity) {
    color.a = divide_by_255(color.a * opacity);
    return color;
}

void put(Painting& back, const Painting& front, Mode mode, int opacity, int clear_index);

}  // namespace hblank::assets::aseprite
