#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "ppu/map_store.hpp"
#include "ppu/render/color_cache.hpp"
#include "ppu/render/surfaces.hpp"

namespace hblank {

/// A map's indices laid out as one bitmap, which is quicker to read than cells.
struct FlatMap {
    bool ready() const { return rows_done == surfaces[0].size.height; }

    const TileMap* map = nullptr;
    std::unique_ptr<std::uint8_t[]> pixels;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page.
    std::array<Surface, 2> surfaces;  ///< Of the cells without priority and, if it began with any, of those with it.
    ColorCache cache;
    int rows_done = 0;
    std::uint8_t key = 0;  ///< The index that stands for empty cells.
    int wait = 1;          ///< Frames before flattening begins. A lone frame is not worth it, nor changing art.
    bool wanted = false;   ///< Some plane has shown the map.
};

/// Keeps flat copies of the smaller maps, within a budget. A map without a ready one is read cell by cell.
class FlatMaps {
public:
    explicit FlatMaps(const ColorCaches& caches) : caches_(caches) {}

    /// Does a bounded share of any flattening that is due.
    void begin_frame(const Vram& vram, const Surfaces& art);

    /// Null if the map gets none.
    FlatMap* find(const TileMap& map) const { return flats_[map.id()].get(); }

    void cell_changed(const TileMap& map, int index, const Surfaces& art);
    void map_changed(const TileMap& map);
    void bitmap_changed(const VideoObject& bitmap, const Surfaces& art);

private:
    void add(const TileMap& map);
    void paint(FlatMap& flat, Rect area, const Surfaces& art);
    void paint_cell(FlatMap& flat, int index, const Surfaces& art);
    void step_animations(FlatMap& flat, const Surfaces& art);

    const ColorCaches& caches_;
    std::vector<std::unique_ptr<FlatMap>> flats_;
    std::vector<std::uint8_t> row_;
    std::int64_t total_pixels_ = 0;
};

}  // namespace hblank
