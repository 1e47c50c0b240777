#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "hblank/vram.hpp"
#include "ppu/render/palette_tables.hpp"

namespace hblank {

/// Pixels to read: (u, v) is at u * step + v * pitch.
struct Surface {
    /// So many pixels before and after them can be read too.
    static constexpr int margin = Bitmap::margin;

    const std::uint8_t* indices = nullptr;  ///< One of these two is set, unless there is nothing to draw.
    const Color* colors = nullptr;
    int step = 1;
    int pitch = 0;
    Size size;
    int repeat = 0;  ///< Each row goes on for so many pixels with its own beginning.

    Surface() = default;
    Surface(const Bitmap& bitmap, Rect area) : pitch(bitmap.size().width), size{area.width, area.height} {
        if (bitmap.indexed()) {
            indices = &bitmap.indices().at(area.x, area.y);
        } else {
            colors = &bitmap.colors().at(area.x, area.y);
        }
    }

    void move_origin(int u, int v) {
        if (indices != nullptr) indices += u * step + v * pitch;
        if (colors != nullptr) colors += u * step + v * pitch;
    }

    Surface flipped(bool x, bool y, bool diagonal) const {
        Surface result = *this;
        if (diagonal) {
            std::swap(result.step, result.pitch);
            std::swap(result.size.width, result.size.height);
        }
        result.move_origin(x ? result.size.width - 1 : 0, y ? result.size.height - 1 : 0);
        if (x) result.step = -result.step;
        if (y) result.pitch = -result.pitch;
        return result;
    }
};

/// A pitch for rows of so many pixels. An odd number of cache lines keeps a column from falling into a few cache sets.
constexpr int odd_pitch(int width, int pixel_bytes) { return ((width * pixel_bytes + 63) / 64 | 1) * 64 / pixel_bytes; }

struct TileArt {
    Surface surface;
    Point offset;
    const Color* palette = nullptr;
    bool stepped = false;  ///< It is animated, and has moved on since the frame before.
};

/// How a plane's or sprite's colours go onto the line.
struct Style {
    Color shade = white;
    Blend blend = Blend::normal;

    bool plain() const { return shade == white && blend == Blend::normal; }
};

/// The palettes and tilesets of video memory, laid out for drawing.
class Surfaces {
public:
    /// Takes in new objects, and steps the animations.
    void begin_frame(const Vram& vram);

    PaletteTables& tables(const Palette& palette) const { return *palettes_[palette.id()]; }
    const Color* palette_colors(int id) const { return palettes_[id]->colors; }
    /// Indexed by tile number plus one, as cells store it. Animated tiles are as this frame shows them.
    const TileArt* tiles(const Tileset& tileset) const { return tilesets_[tileset.id()].tiles.data(); }
    /// Whether any tile has moved on since the frame before.
    bool stepped(const Tileset& tileset) const { return tilesets_[tileset.id()].stepped; }
    bool uses(const Tileset& tileset, const VideoObject& bitmap) const;

private:
    struct Animated {
        int tile = 0;
        int shown = -1;
    };
    struct TilesetArt {
        std::vector<TileArt> tiles;
        std::vector<Animated> animated;
        std::vector<int> bitmaps;  ///< Sorted ids.
        bool stepped = false;
    };

    void add(const Tileset& tileset);

    std::vector<std::unique_ptr<PaletteTables>> palettes_;
    std::vector<TilesetArt> tilesets_;
};

}  // namespace hblank
