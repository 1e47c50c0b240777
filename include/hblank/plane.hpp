#pragma once

#include <array>
#include <cstdint>

#include "hblank/fixed.hpp"
#include "hblank/offsets.hpp"
#include "hblank/tile_map.hpp"

namespace hblank {

/// What lies beyond a plane's own pixels.
enum class Edge : std::uint8_t { wrap, clamp, clear };

/// A part of the screen: the pixels whose centres lie between left and right, on these lines.
struct Window {
    Fixed left = 0;
    Fixed right = INT_MAX;
    Lines lines = {};
    bool invert = false;
};

/// Whether a plane shows where both of its windows are, or where either is.
enum class WindowLogic : std::uint8_t { both, either };

/// Takes a step on the screen to a step on the plane: (x, y) becomes (xx x + xy y, yx x + yy y).
struct Matrix {
    Fixed xx = 1, xy = 0;
    Fixed yx = 0, yy = 1;
};

/// plane position = scroll + pivot + matrix(unscale(unturn(screen position - pivot)))
///                  + column offset + displacement
struct PlaneRegisters {
    Fixed scroll_x = 0;  ///< Positive moves the picture left,
    Fixed scroll_y = 0;  ///< and up.

    Fixed scale_x = 1;  ///< 2 draws it twice as wide.
    Fixed scale_y = 1;
    Fixed angle = 0;    ///< Degrees, clockwise.
    Fixed pivot_x = 0;  ///< The point of the screen that scale, angle and matrix leave in place.
    Fixed pivot_y = 0;
    Matrix matrix = {};

    Source* source = nullptr;             ///< The bitmap or map that it shows.
    Palette* palette_override = nullptr;  ///< Instead of the art's own palette.
    ColumnOffsets* columns = nullptr;
    Displacement* displacement = nullptr;
    Fixed displacement_x = 0;  ///< The scroll of the displacement map.
    Fixed displacement_y = 0;
    Fixed mosaic_x = 1;  ///< The size of a block, which shows its top left pixel.
    Fixed mosaic_y = 1;
    Fixed opacity = 1;
    std::array<Window, 2> windows = {};
    Lines lines = {};                    ///< It is drawn on these alone.
    Color tint = white;                  ///< Multiplies every colour, alpha included.
    Color window_color = transparent;    ///< Drawn where the windows hide the plane,
    Blend window_blend = Blend::normal;  ///< in this way.
    WindowLogic window_logic = WindowLogic::both;
    Blend blend = Blend::normal;
    Edge edge_x = Edge::wrap;
    Edge edge_y = Edge::wrap;
    bool visible = true;

    /// Scrolls so that the plane's row lands on the screen's line (under the pivot, if it is turned).
    void show_row(double row, int line);
    /// The inverse: the row, with its fraction, that the line shows.
    double row_at(int line) const;

    void set_edge(Edge edge) { edge_x = edge_y = edge; }
};

namespace detail {

/// Depth stands apart so that a plane keeps its place when its PlaneRegisters are assigned as a whole.
struct PlaneState : PlaneRegisters {
    /// At first, the plane's id. It is in front of all that has less. Of equals, the later plane is in front.
    Fixed depth = 0;
};

}  // namespace detail

/// A layer of the picture.
class Plane : public VideoObject, public detail::PlaneState {
public:
    Plane(const Slot& slot, Source& shown);

    /// Of the source, in pixels.
    Size size() const;
    /// The palette that it is drawn with. An Error if its art is RGBA.
    const Palette& palette() const;
    Palette& palette() { return const_cast<Palette&>(std::as_const(*this).palette()); }
    /// Its source. An Error if that is of the other kind.
    const Bitmap& bitmap() const;
    Bitmap& bitmap() { return const_cast<Bitmap&>(std::as_const(*this).bitmap()); }
    const TileMap& map() const;
    TileMap& map() { return const_cast<TileMap&>(std::as_const(*this).map()); }

    using PlaneRegisters::show_row;
    /// In HBLANK: shows this row of the plane on the line about to be drawn.
    void show_row(double row);
};

}  // namespace hblank
