// Draws one line of a plane.
#if defined(HBLANK_PLANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_PLANES_INL
#undef HBLANK_PLANES_INL
#else
#define HBLANK_PLANES_INL
#endif

#include <algorithm>
#include <array>

#include "ppu/render/compositor-inl.hpp"
#include "ppu/render/fetch-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

HWY_INLINE void bring_up_to_date(PlanePlan& plan, const Workspace& work) {
    const PlaneRegisters* now = plan.plane;
    if (plan.transformed || !same_bytes<PlanePlan::transform_offset, PlanePlan::look_offset>(now, &plan.seen))
        plan.plan_transform();
    const bool same_look = same_bytes<PlanePlan::look_offset, sizeof(PlaneRegisters)>(now, &plan.seen);
    if (HWY_UNLIKELY(!same_look || !plan.valid)) plan.plan_look(work.surfaces, work.flats);
}

HWY_INLINE Walk walk_of(const PlanePlan& plan, int line, int width) {
    return {plan.transformed ? plane_ray(*plan.plane, plan.linear, line) : scrolled_ray(*plan.plane, line), width,
            plan.x, plan.y};
}

/// Whether the plan's surface can be read as indices: there must be an index for whatever is clear.
HWY_INLINE bool surface_serves(const PlanePlan& plan, const PaletteTables& tables, bool stays_inside) {
    return (plan.surface_key < 0 || tables.colors[plan.surface_key].a == 0) &&
           (tables.key >= 0 || stays_inside || (plan.x.edge != Edge::clear && plan.y.edge != Edge::clear));
}

/// Draws a line of a plane with any registers at all.
class PlaneLine {
public:
    PlaneLine(PlanePlan& plan, const Workspace& work, Compositor& out)
        : plan_(plan),
          plane_(*plan.plane),
          scratch_(work.scratch),
          out_(out),
          line_(work.line),
          width_(work.vram.width()) {}

    HWY_NOINLINE void draw(bool priority) {
        if (plane_.source == nullptr || !plane_.lines.contains(line_)) return;
        if (plan_.windowed && !priority && plane_.window_color.a != 0) {
            for_each_span(false, [&](Span span) HWY_ATTR { out_.add(plane_.window_color, span, plane_.window_blend); });
        }
        if (!plan_.draws) return;
        const int block_line = line_ - line_ % plan_.mosaic.height;
        walk_ = walk_of(plan_, block_line, width_);
        walk_.ray.u += plan_.origin.x * Fixed::one;
        walk_.ray.v += plan_.origin.y * Fixed::one;
        if (plane_.displacement != nullptr) walk_.shifts = unroll_shifts(block_line);
        if (on_empty_rows()) return;
        plan_.view.pass = priority ? cell_word::priority : 0;
        if (plan_.tables == nullptr || !draw_as_indices(fresh(*plan_.tables))) draw_as_colors();
    }

private:
    bool one_row() const { return walk_.ray.dv == 0 && walk_.shifts == nullptr && plane_.columns == nullptr; }

    bool draw_as_indices(const PaletteTables& tables) {
        const TileMap* map = plan_.view.map;
        if (plan_.surface.indices != nullptr && surface_serves(plan_, tables, one_row() && is_run(walk_.ray))) {
            draw_from(index_reader(plan_.surface, tables), plan_.style);
        } else if (map == nullptr) {
            draw_from(PalettedReader{plan_.surface.indices, 1, plan_.surface.pitch, tables}, plan_.style);
        } else if (tables.key >= 0 || (plan_.view.store->full() && !plan_.has_priority && plan_.x.edge != Edge::clear &&
                                       plan_.y.edge != Edge::clear)) {
            draw_from(CellReader<std::uint8_t>{plan_.view, static_cast<std::uint8_t>(tables.key)}, plan_.style);
        } else {
            return false;
        }
        return true;
    }

    void draw_as_colors() {
        const TileMap* map = plan_.view.map;
        if (map == nullptr) {
            draw_from(SurfaceReader<Color>{plan_.surface.colors, 1, plan_.surface.pitch, transparent}, plan_.style);
        } else if (plan_.view.store->traits().irregular) {
            draw_from(StackReader{plan_.view, plan_.origin, plan_.x.edge == Edge::wrap, plan_.y.edge == Edge::wrap,
                                  plan_.style.shade},
                      {white, plan_.style.blend});
        } else {
            draw_from(CellReader<Color>{plan_.view, transparent}, plan_.style);
        }
    }

    /// Whether the line has nothing to show, as most lines of text and status bars have not.
    bool on_empty_rows() const {
        if (!one_row()) return false;
        const int v = row_within(walk_.ray.row(), plan_.y);
        const TileMap* map = plan_.view.map;
        if (v < 0 || map == nullptr) return v < 0;
        const int own_row = floor_divide(v - plan_.origin.y, map->layout().cell.height);
        for (int row = own_row - plan_.view.store->traits().down; row <= own_row + plan_.view.store->traits().up;
             ++row) {
            const int stored = plan_.y.edge == Edge::wrap ? wrap(row, map->rows()) : row;
            if (stored >= 0 && stored < map->rows() && plan_.view.store->filled_in_row(stored) > 0) return false;
        }
        return true;
    }

    template <class Reader>
    HWY_NOINLINE void draw_from(const Reader& reader, Style style) {
        auto fetched = fetch(reader, walk_, plane_.columns, scratch_);
        if (plan_.mosaic.width > 1) make_blocks(fetched);
        for_each_span(true, [&](Span shown) HWY_ATTR {
            const Span span{std::max(shown.begin, fetched.span.begin), std::min(shown.end, fetched.span.end)};
            if (!span.empty()) add(fetched.first + (span.begin - fetched.span.begin), span, style);
        });
    }

    HWY_NOINLINE void add(const std::uint8_t* from, Span span, Style style) {
        out_.add(from, span, *plan_.tables, style);
    }
    HWY_NOINLINE void add(const Color* from, Span span, Style style) { out_.add(from, span, style); }

    template <class Pixel>
    void make_blocks(Fetched<Pixel>& fetched) const {
        const int side = plan_.mosaic.width;
        const auto next_block = [&](int x) { return std::min((x + side - 1) / side * side, width_); };
        const Span span{next_block(fetched.span.begin), next_block(fetched.span.end)};
        auto* blocks = choose_buffer<Pixel>(scratch_.wide_indices, scratch_.wide_colors);
        for (int x = span.begin; x < span.end; x += side) {
            fill_pixels(blocks + x, std::min(side, span.end - x), fetched.first[x - fetched.span.begin]);
        }
        fetched = {blocks + span.begin, span};
    }

    /// Calls `use(span)` for each span that the windows show, or for each that they hide.
    template <class Use>
    HWY_INLINE void for_each_span(bool shown, Use use) const {
        if (!plan_.windowed) {
            use(Span{0, width_});
            return;
        }
        const Span first = window_span(plane_.windows[0], line_);
        const Span second = window_span(plane_.windows[1], line_);
        for (int x = 0; x < width_;) {
            int end = width_;
            for (const int edge : {first.begin, first.end, second.begin, second.end}) {
                if (edge > x && edge < end) end = edge;
            }
            if (windows_show(plane_, x, line_) == shown) use(Span{x, end});
            x = end;
        }
    }

    const Displacement::Shift* unroll_shifts(int line) const {
        const DisplacementRow row(plane_, line);
        Displacement::Shift* const shifts = scratch_.shifts.data();
        for (int x = 0, from = row.start; x < width_; from = 0) {
            const int count = std::min(static_cast<int>(row.shifts.size()) - from, width_ - x);
            std::copy_n(row.shifts.begin() + from, count, shifts + x);
            x += count;
        }
        return shifts;
    }

    PlanePlan& plan_;
    const Plane& plane_;
    const Scratch& scratch_;
    Compositor& out_;
    int line_;
    int width_;
    Walk walk_;
};

inline HWY_NOINLINE HWY_FLATTEN void draw_simple_plane(const PlanePlan& plan, const Workspace& work, Compositor& out) {
    const Walk walk = walk_of(plan, work.line, work.vram.width());
    const auto [first, span] = fetch(index_reader(plan.surface, *plan.tables), walk, plan.plane->columns, work.scratch);
    if (!span.empty()) out.add(first, span, *plan.tables, plan.style);
}

/// Draws the cells without priority. The commoner a kind of plane, the fewer questions it is asked.
HWY_INLINE void draw_plane(PlanePlan& plan, const Workspace& work, Compositor& out) {
    bring_up_to_date(plan, work);
    if (HWY_UNLIKELY(!plan.simple || !surface_serves(plan, fresh(*plan.tables), plan.looping))) {
        PlaneLine(plan, work, out).draw(false);
    } else if (HWY_UNLIKELY(!plan.looping || plan.transformed || !plan.tables->keyed)) {
        draw_simple_plane(plan, work, out);
    } else {
        const Ray ray = scrolled_ray(*plan.plane, work.line);
        const std::uint8_t* row = plan.surface.indices + wrap(ray.row(), plan.y.size) * plan.surface.pitch;
        out.merge_line(wrapped_row(row, ray.column(), plan.x.size, plan.surface.pitch), *plan.tables);
    }
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
