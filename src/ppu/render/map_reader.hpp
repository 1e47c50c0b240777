#pragma once

#include <cstdint>

#include "ppu/cell_word.hpp"
#include "ppu/map_store.hpp"
#include "ppu/render/surfaces.hpp"

// Readers give a plane's pixels. `copy` reads a run along a row, and may write up to 64 pixels too many.
// `gather` reads single pixels; a negative u asks for a clear one. Positions are otherwise within the source.
namespace hblank {

/// Divides positions on a map by a cell's side, with a multiplication.
class Divider {
public:
    explicit Divider(int divisor = 1) : factor_((std::uint64_t{1} << shift) / divisor + 1) {}
    int operator()(int position) const { return static_cast<int>((position * factor_) >> shift); }

private:
    /// Exact while position * divisor is below 2^shift: tiles that fill their cells are 2^14 at most.
    static constexpr int shift = 40;
    std::uint64_t factor_;
};

/// A map's cells and tiles, for one of its two passes: the cells with priority, or those without.
struct MapView {
    MapView() = default;
    MapView(const TileMap& shown, const Surfaces& art);

    bool in_pass(std::uint32_t word) const { return word != 0 && (word & cell_word::priority) == pass; }
    const TileArt& art_of(std::uint32_t word) const { return tiles[word & cell_word::tile_mask]; }
    Surface surface_of(std::uint32_t word) const {
        return art_of(word).surface.flipped((word & cell_word::flip_x) != 0, (word & cell_word::flip_y) != 0,
                                            (word & cell_word::flip_diagonal) != 0);
    }
    const Color* palette_of(std::uint32_t word) const {
        if (const int id = cell_word::palette(word); id >= 0) return surfaces->palette_colors(id);
        return palette_override != nullptr ? palette_override : art_of(word).palette;
    }

    const TileMap* map = nullptr;
    const MapStore* store = nullptr;
    const Surfaces* surfaces = nullptr;
    const TileArt* tiles = nullptr;
    const Color* palette_override = nullptr;
    Divider column_of;
    Divider row_of;
    std::uint32_t pass = 0;
};

/// For maps whose tiles fill their cells: as indices (if all are indexed) or as colours.
template <class Pixel>
struct CellReader {
    void copy(Pixel* out, int u, int v, int count) const;
    void gather(Pixel* out, const std::int32_t* us, const std::int32_t* vs, int count) const;

    const MapView& view;
    Pixel clear;
};

/// For maps whose tiles may overlap. It shades each tile, then merges them.
struct StackReader {
    void copy(Color* out, int u, int v, int count) const;
    void gather(Color* out, const std::int32_t* us, const std::int32_t* vs, int count) const;

    const MapView& view;
    Point origin;  ///< Where the map begins: beyond a clear edge, tiles that hang over it are read too.
    bool wrap_x;
    bool wrap_y;
    Color shade;
    static constexpr Color clear = transparent;
};

}  // namespace hblank
