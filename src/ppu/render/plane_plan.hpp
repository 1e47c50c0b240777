#pragma once

#include <cstddef>

#include "ppu/mapping.hpp"
#include "ppu/render/flat_maps.hpp"
#include "ppu/render/map_reader.hpp"

namespace hblank {

/// One direction of a source: its length, and what lies beyond.
struct Extent {
    int size = 1;
    Edge edge = Edge::wrap;
};

/// What follows from a plane's registers other than the scroll, kept until they change.
struct PlanePlan {
    /// The registers lie in three runs of bytes: the scroll, the transform and the look. plane_plan.cpp checks that.
    static constexpr std::size_t transform_offset = offsetof(PlaneRegisters, scale_x);
    static constexpr std::size_t look_offset = offsetof(PlaneRegisters, source);

    void plan_transform();
    void plan_look(const Surfaces& art, const FlatMaps& flats);

    const Plane* plane = nullptr;
    PlaneRegisters seen;
    bool valid = false;
    Fixed depth;  ///< That its place was found for.

    bool transformed = false;  ///< Then it is planned anew for each line: that is quicker than looking for changes.
    Fixed turned_by;
    Turn turn;
    Linear linear;

    bool draws = false;    ///< Apart from its window colour.
    bool simple = false;   ///< Indexed, on every line, with no windows, mosaic or displacement.
    bool looping = false;  ///< Simple and plain, with no columns, and it wraps at most once across the screen.
    bool windowed = false;
    bool has_priority = false;
    Size mosaic;
    Style style;
    Extent x;
    Extent y;
    Point origin;                     ///< See StackReader::origin.
    Surface surface;                  ///< A bitmap, or a flat map that is ready.
    int surface_key = -1;             ///< An index in the surface that stands for empty cells, or -1.
    MapView view;                     ///< Of a map.
    PaletteTables* tables = nullptr;  ///< If its lines can be read as indices.
};

}  // namespace hblank
