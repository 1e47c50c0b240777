#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "hblank/tileset.hpp"

namespace hblank {

struct Cell {
    int tile = -1;  ///< A number in the map's tileset; -1 is empty.
    bool flip_x = false;
    bool flip_y = false;
    bool flip_diagonal = false;  ///< Swaps x and y, before the other two flips, as in Tiled.
    bool priority = false;       ///< In front of all sprites, and of all cells without it.
    Palette* palette = nullptr;  ///< Instead of the plane's or the tile's own.

    bool empty() const { return tile < 0; }

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// Where tiles overlap, the later one in this order is in front.
enum class RenderOrder : std::uint8_t { right_down, right_up, left_down, left_up };

struct MapLayout {
    int columns = 0;
    int rows = 0;
    Size cell = {};  ///< The default is the size of tile 0.
    RenderOrder order = RenderOrder::right_down;
};

namespace detail {
class MapStore;
}

/// A grid of cells over one tileset (which Vram::join_tilesets makes from many). Writes stay.
class TileMap : public Source {
public:
    /// `tiles` is empty, or one tile number for each cell, row by row.
    TileMap(const Slot& slot, Tileset& tileset, const MapLayout& layout, std::span<const int> tiles);
    ~TileMap();

    const Tileset& tileset() const { return *tileset_; }
    Tileset& tileset() { return *tileset_; }
    const MapLayout& layout() const { return layout_; }
    int columns() const { return layout_.columns; }
    int rows() const { return layout_.rows; }

    /// Empty outside the map.
    Cell cell(int column, int row) const;
    void set(int column, int row, const Cell& cell);
    void set(int column, int row, int tile) { set(column, row, Cell{.tile = tile}); }
    void fill(const Cell& cell);

    /// A cell as the map stores it, and as a Write reports it.
    std::uint32_t pack(const Cell& cell) const;
    Cell unpack(std::uint32_t word) const;

private:
    friend class detail::MapStore;

    Tileset* tileset_;
    MapLayout layout_;
    std::unique_ptr<detail::MapStore> store_;
};

}  // namespace hblank
