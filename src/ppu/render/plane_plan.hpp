#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

#include "ppu/mapping.hpp"
#include "ppu/render/flat_maps.hpp"
#include "ppu/render/source_reader.hpp"

namespace hblank {

/// One direction of a source: its length, and what lies beyond.
struct Extent {
    int size = 1;
    Edge edge = Edge::wrap;
};

/// The row (or column) within the source, or -1 beyond a clear edge.
inline int row_within(std::int64_t row, Extent extent) {
    if (row >= 0 && row < extent.size) [[likely]]
        return static_cast<int>(row);
    if (extent.edge == Edge::wrap) return wrap(row, extent.size);
    if (extent.edge == Edge::clamp) return row < 0 ? 0 : extent.size - 1;
    return -1;
}

struct Workspace;

/// What follows from a plane's registers other than the scroll, kept until they change.
struct PlanePlan {
    /// The registers lie in three runs of bytes: the scroll, the transform and the look. plane_plan.cpp checks that.
    static constexpr std::size_t transform_offset = offsetof(PlaneRegisters, scale_x);
    static constexpr std::size_t look_offset = offsetof(PlaneRegisters, source);

    /// `same(begin)` says whether the plane's registers are those `seen`, from that byte to the last.
    template <class Same>
    void bring_up_to_date(Workspace& work, const Same& same) {
        if (!plane->visible && !seen.visible) return;
        if (valid && !transformed && same(std::integral_constant<std::size_t, transform_offset>())) return;
        plan_transform();
        if (!valid || !same(std::integral_constant<std::size_t, look_offset>())) plan_look(work);
    }
    void plan_transform();
    void plan_look(Workspace& work);

    /// From the screen's left edge, to positions that `x` and `y` measure.
    Ray ray(int line) const {
        const Ray from = transformed ? plane_ray(*plane, linear, line) : scrolled_ray(*plane, line);
        return {from.u + view.origin.x * Fixed::one, from.v + view.origin.y * Fixed::one, from.du, from.dv};
    }
    /// Whether a row from row_within has nothing to show, as most of text and status bars have not.
    bool is_blank(int row, bool priority) {
        const Band& band = bands[priority ? 1 : 0];
        if (row < band.rows.begin || row >= band.rows.end) [[unlikely]] {
            if (row < 0) return true;
            find_band(row, priority);
        }
        return band.blank;
    }
    /// The style for colours from a SourceReader or the surface. Those of a stacked map are already shaded.
    Style style_of_colors() const { return {view.stacked ? white : style.shade, style.blend}; }

    /// Neighbouring rows that are all blank, or all not.
    struct Band {
        Span rows;
        bool blank = false;
    };
    void find_band(int row, bool priority);

    const Plane* plane = nullptr;
    bool valid = false;
    bool transformed = false;  ///< Then it is planned anew for each line: that is quicker than looking for changes.
    bool draws = false;        ///< Apart from its window colour.
    bool level = false;        ///< Unless it is transformed, a line shows nothing but the row that the scroll gives.
    bool simple =
        false;  ///< It has a surface of indices and is on every line, with no windows, mosaic or displacement.
    bool looping = false;  ///< Simple and level, with no shade and the mode normal or add, and it wraps on x.
    bool windowed = false;
    bool has_priority = false;
    Style style;
    Extent x;
    Extent y;
    PaletteTables* tables = nullptr;  ///< If its lines can be read as indices.
    ColorCache* cache = nullptr;
    std::array<Band, 2> bands;        ///< These two are for the cells without priority, and then those with it.
    std::array<Surface, 2> surfaces;  ///< A bitmap, or a flat map that is ready.
    int surface_key = -1;             ///< An index in the surfaces that stands for empty cells, or -1.
    Size mosaic;
    SourceView view;

    Fixed turned_by;
    Turn turn;
    Linear linear;
    detail::PlaneState seen;
};

}  // namespace hblank
