#pragma once

#include <bit>
#include <cstdint>

#include "ppu/cell_word.hpp"
#include "ppu/map_store.hpp"
#include "ppu/render/surfaces.hpp"

namespace hblank {

/// Divides a position on a map by a cell's side, with a multiplication. It is exact for any int that is not negative.
class Divider {
public:
    explicit Divider(unsigned divisor = 1)
        : shift_(31 + static_cast<int>(std::bit_width(divisor))), factor_((std::uint64_t{1} << shift_) / divisor + 1) {}
    int operator()(int position) const { return static_cast<int>((position * factor_) >> shift_); }

private:
    int shift_;
    std::uint64_t factor_;
};

/// A map's cells and tiles, or else a bitmap, as one plane shows them.
struct SourceView {
    SourceView() = default;
    SourceView(const TileMap& shown, const Surfaces& art);

    const TileArt& art_of(std::uint32_t word) const { return tiles[word & cell_word::tile_mask]; }
    Surface surface_of(std::uint32_t word) const {
        return art_of(word).surface.flipped((word & cell_word::flip_x) != 0, (word & cell_word::flip_y) != 0,
                                            (word & cell_word::flip_diagonal) != 0);
    }
    const Color* palette_of(std::uint32_t word) const {
        if (const int id = cell_word::palette(word); id >= 0) return surfaces->palette_colors(id);
        return palette != nullptr ? palette : art_of(word).palette;
    }

    const TileMap* map = nullptr;
    const MapStore* store = nullptr;
    const Surfaces* surfaces = nullptr;
    const TileArt* tiles = nullptr;
    Surface bitmap;
    const Color* palette = nullptr;  ///< The bitmap's, or the one that replaces the tiles' own.
    Divider column_of;
    Divider row_of;

    bool stacked = false;  ///< Tiles may overlap. The rest is for those alone.
    bool wrap_x = false;
    bool wrap_y = false;
    Point origin;         ///< Where the map begins: beyond a clear edge, tiles that hang over it are read too.
    Color shade = white;  ///< Each tile's colours are shaded before they are merged.
};

/// Reads a source that has no surface of that kind of pixel. Positions are within the source.
/// Any can be read as colours. As indices, a map must have one palette; if stacked, with `clear` its only clear entry.
template <class Pixel>
struct SourceReader {
    /// Reads a run along a row. It may write up to 64 pixels too many.
    void copy(Pixel* out, int u, int v, int count) const;
    /// Reads single pixels. A negative u asks for a clear one.
    void gather(Pixel* out, const std::int32_t* us, const std::int32_t* vs, int count) const;

    /// Whether a cell is one of those that are being read.
    bool shows(std::uint32_t word) const { return word != 0 && ((word & cell_word::priority) != 0) == priority; }

    const SourceView& view;
    bool priority;
    Pixel clear;
};

}  // namespace hblank
