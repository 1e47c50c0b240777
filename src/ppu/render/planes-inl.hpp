// Draws one line of a plane.
#if defined(HBLANK_PLANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_PLANES_INL
#undef HBLANK_PLANES_INL
#else
#define HBLANK_PLANES_INL
#endif

#include <algorithm>

#include "ppu/render/compositor-inl.hpp"
#include "ppu/render/fetch-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

/// Whether the plan's surfaces can be read as indices: there must be an index for whatever is clear.
HWY_INLINE bool surface_serves(const PlanePlan& plan, const PaletteTables& tables, bool stays_inside) {
    return (plan.surface_key < 0 || tables.colors[plan.surface_key].a == 0) &&
           (tables.key >= 0 || stays_inside || (plan.x.edge != Edge::clear && plan.y.edge != Edge::clear));
}

HWY_INLINE Reader<std::uint8_t> index_reader(const PlanePlan& plan, bool priority) {
    const Surface& surface = plan.surfaces[priority ? 1 : 0];
    return {surface.indices,
            surface.pitch,
            surface.repeat,
            {plan.view, priority, static_cast<std::uint8_t>(plan.tables->key)}};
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

    HWY_INLINE void draw(bool priority) {
        if (plane_.source == nullptr || !plane_.lines.contains(line_)) return;
        if (plan_.windowed && !priority && plane_.window_color.a != 0) {
            for_each_span(false, [&](Span span) HWY_ATTR { out_.add(plane_.window_color, span, plane_.window_blend); });
        }
        if (!plan_.draws) return;
        const int block_line = line_ - wrap(line_, plan_.mosaic.height);
        const Walk walk{plan_.ray(block_line), width_, plan_.x, plan_.y,
                        plane_.displacement == nullptr ? nullptr : unroll_shifts(block_line)};
        const bool one_row = walk.ray.dv == 0 && walk.shifts == nullptr && plane_.columns == nullptr;
        if (one_row && plan_.is_blank(row_within(walk.ray.row(), plan_.y), priority)) return;
        if (plan_.tables != nullptr) {
            const PaletteTables& tables = fresh(*plan_.tables);
            Reader<std::uint8_t> reader = index_reader(plan_, priority);
            if (!surface_serves(plan_, tables, one_row && is_run(walk.ray))) reader.pixels = nullptr;
            if (reader.pixels != nullptr || cells_serve(tables)) return draw_from(reader, out_.room(), walk);
        }
        const Surface& surface = plan_.surfaces[0];
        draw_from<Color>({surface.colors, surface.pitch, 0, {plan_.view, priority, transparent}},
                         scratch_.colors.data(), walk);
    }

private:
    /// Whether a map's cells can be read as indices.
    bool cells_serve(const PaletteTables& tables) const {
        const SourceView& view = plan_.view;
        if (view.map == nullptr) return false;
        if (view.stacked) return tables.keyed && tables.key >= 0 && plan_.style.shade.a == 255;
        return tables.key >= 0 || (view.store->full() && !plan_.has_priority && plan_.x.edge != Edge::clear &&
                                   plan_.y.edge != Edge::clear);
    }

    template <class Pixel>
    HWY_INLINE void draw_from(const Reader<Pixel>& reader, Pixel* room, const Walk& walk) {
        Fetched<Pixel> fetched = fetch(reader, room, walk, plane_.columns, scratch_);
        if (plan_.mosaic.width > 1) make_blocks(fetched);
        for_each_span(true, [&](Span shown) HWY_ATTR {
            const Span span{std::max(shown.begin, fetched.span.begin), std::min(shown.end, fetched.span.end)};
            if (!span.empty()) add(fetched.first + (span.begin - fetched.span.begin), span);
        });
    }

    void add(const std::uint8_t* from, Span span) { out_.add(from, span, *plan_.tables, plan_.style); }
    void add(const Color* from, Span span) { out_.add(from, span, plan_.style_of_colors()); }

    template <class Pixel>
    void make_blocks(Fetched<Pixel>& fetched) const {
        const int side = plan_.mosaic.width;
        const auto next_block = [&](int x) { return std::min((x + side - 1) / side * side, width_); };
        const Span span{next_block(fetched.span.begin), next_block(fetched.span.end)};
        auto* blocks = scratch_.wide<Pixel>();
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
};

inline HWY_NOINLINE void draw_any_plane(PlanePlan& plan, bool priority, const Workspace& work, Compositor& out) {
    PlaneLine(plan, work, out).draw(priority);
}

inline HWY_NOINLINE void draw_simple_plane(PlanePlan& plan, bool priority, const Workspace& work, Compositor& out) {
    if (!surface_serves(plan, fresh(*plan.tables), false)) return draw_any_plane(plan, priority, work, out);
    const Walk walk{plan.ray(work.line), work.vram.width(), plan.x, plan.y};
    const auto [first, span] = fetch(index_reader(plan, priority), out.room(), walk, plan.plane->columns, work.scratch);
    if (!span.empty()) out.add(first, span, *plan.tables, plan.style);
}

/// Draws the cells with priority, or the rest. The commoner a kind of plane, the fewer questions it is asked.
HWY_INLINE void draw_plane(PlanePlan& plan, bool priority, const Workspace& work, Compositor& out) {
    if (HWY_LIKELY(plan.level && !plan.transformed)) {
        const Ray ray = scrolled_ray(*plan.plane, 0);
        const int v = row_within(ray.row() + work.line + plan.view.origin.y, plan.y);
        if (plan.is_blank(v, priority)) return;
        if (HWY_LIKELY(plan.looping && out.takes_line(fresh(*plan.tables), plan.style.blend) &&
                       (plan.surface_key < 0 || plan.surface_key == plan.tables->key))) {
            return out.add_row(plan, priority, wrap(ray.column(), plan.x.size), v);
        }
    }
    if (plan.simple) return draw_simple_plane(plan, priority, work, out);
    draw_any_plane(plan, priority, work, out);
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
