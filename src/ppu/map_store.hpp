#pragma once

#include <cstdint>
#include <vector>

#include "hblank/plane.hpp"

namespace hblank {

/// What a map's cells have needed so far. It tells the renderer which short cuts are safe.
struct MapTraits {
    int left = 0, right = 0, up = 0, down = 0;  ///< How many cells past its own a tile reaches.
    bool irregular = false;                     ///< Some tile does not exactly fill its cell.
    bool priority = false;
    bool rgba = false;
    bool cell_palettes = false;
    bool many_palettes = false;        ///< The indexed tiles' own palettes differ.
    const Palette* palette = nullptr;  ///< One of those.
};

/// A TileMap's packed cells, and what is known about them as a whole.
class detail::MapStore {
public:
    explicit MapStore(const TileMap& map);
    static const MapStore& of(const TileMap& map) { return *map.store_; }

    Rows<const std::uint32_t> words() const { return {words_.data(), size_, size_.width}; }
    const MapTraits& traits() const { return traits_; }
    /// How many cells of a row have a tile, among those with priority or those without.
    int filled_in_row(int row, bool priority) const { return filled_in_row_[2 * row + int{priority}]; }
    bool full() const { return filled_ == words_.size(); }

    /// `word` is the cell, packed.
    void put(int column, int row, const Cell& cell, std::uint32_t word);

private:
    void widen_traits(const Cell& cell);
    void widen_traits(const Cell& cell, const Tile& tile);

    const TileMap* map_;
    Size size_;  ///< In cells.
    std::vector<std::uint32_t> words_;
    std::vector<int> filled_in_row_;
    std::size_t filled_ = 0;
    MapTraits traits_;
    std::vector<bool> animations_seen_;  ///< Two for each, without and with the diagonal flip.
};

using detail::MapStore;

/// Null if the plane shows a bitmap, or nothing.
inline const TileMap* map_of(const PlaneRegisters& plane) {
    const bool is_map = plane.source != nullptr && plane.source->device() == Device::map;
    return is_map ? static_cast<const TileMap*>(plane.source) : nullptr;
}

}  // namespace hblank
