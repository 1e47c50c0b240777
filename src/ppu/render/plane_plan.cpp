#include "ppu/render/plane_plan.hpp"

#include <algorithm>
#include <climits>
#include <cstring>
#include <initializer_list>
#include <utility>

#include "ppu/render/workspace.hpp"

namespace hblank {
namespace {

/// Whether the fields at these offsets, of `bytes` in all, are just what lies from `begin` up to `end`.
constexpr bool fill_run(std::initializer_list<std::size_t> offsets, std::size_t bytes, std::size_t begin,
                        std::size_t end) {
    return std::min(offsets) == begin && std::max(offsets) < end && end - begin == bytes;
}

static_assert(fill_run({offsetof(PlaneRegisters, scroll_x), offsetof(PlaneRegisters, scroll_y)}, 2 * sizeof(Fixed), 0,
                       PlanePlan::transform_offset),
              "the scroll must come first: a change to any other register there would go unseen");
static_assert(fill_run({offsetof(PlaneRegisters, scale_x), offsetof(PlaneRegisters, scale_y),
                        offsetof(PlaneRegisters, angle), offsetof(PlaneRegisters, pivot_x),
                        offsetof(PlaneRegisters, pivot_y), offsetof(PlaneRegisters, matrix)},
                       5 * sizeof(Fixed) + sizeof(Matrix), PlanePlan::transform_offset, PlanePlan::look_offset),
              "the transform must follow the scroll, and every other register must come after `source`");

void remember(PlanePlan& plan, std::size_t from, std::size_t to) {
    const detail::PlaneState& now = *plan.plane;
    std::memcpy(reinterpret_cast<std::byte*>(&plan.seen) + from, reinterpret_cast<const std::byte*>(&now) + from,
                to - from);
}

bool holds_all(const Window& window, Size screen) {
    return !window.invert && window.left <= 0 && window.right >= screen.width && window.lines.first <= 0 &&
           window.lines.last >= screen.height - 1;
}

/// Lets a clear edge show the tiles that hang over it.
int widen(Extent& extent, int before, int after) {
    if (extent.edge != Edge::clear) return 0;
    extent.size += before + after;
    return before;
}

void plan_map(PlanePlan& plan, const TileMap& map, const Workspace& work) {
    const MapTraits& traits = MapStore::of(map).traits();
    const Palette* instead = plan.plane->palette_override;
    const Size cell = map.layout().cell;
    plan.view = SourceView(map, work.surfaces);
    plan.view.palette = instead == nullptr ? nullptr : instead->colors().data();
    plan.view.wrap_x = plan.x.edge == Edge::wrap;
    plan.view.wrap_y = plan.y.edge == Edge::wrap;
    plan.view.origin = {widen(plan.x, traits.left * cell.width, traits.right * cell.width),
                        widen(plan.y, traits.up * cell.height, traits.down * cell.height)};
    plan.view.shade = plan.style.shade;
    plan.has_priority = traits.priority;
    if (traits.priority || traits.irregular || !plan.view.store->full()) plan.bands = {};

    const Palette* only = traits.many_palettes ? nullptr : traits.palette;
    const Palette* palette = instead != nullptr ? instead : only;
    if (traits.rgba || traits.cell_palettes || palette == nullptr) return;
    plan.tables = &work.surfaces.tables(*palette);
    FlatMap* flat = work.flats.find(map);
    if (flat == nullptr) return;
    flat->wanted = true;
    if (!flat->ready()) return;
    plan.surfaces = flat->surfaces;
    plan.surface_key = plan.view.store->full() && !traits.priority ? -1 : flat->key;
    plan.cache = &flat->cache;
}

void plan_bitmap(PlanePlan& plan, const Bitmap& bitmap, Workspace& work) {
    plan.view.bitmap = plan.surfaces[0] = Surface(bitmap, {0, 0, plan.x.size, plan.y.size});
    if (!bitmap.indexed()) return;
    plan.tables = &work.surfaces.tables(plan.plane->palette());
    plan.view.palette = plan.tables->colors;
    plan.cache = &work.bitmap_caches[bitmap.id()];
}

}  // namespace

void PlanePlan::plan_transform() {
    if (plane->angle.raw() != turned_by.raw()) {
        turned_by = plane->angle;
        turn = Turn(turned_by);
    }
    linear = linear_of(*plane, turn);
    transformed = linear != Linear{};
    if (!transformed) remember(*this, transform_offset, look_offset);
}

void PlanePlan::plan_look(Workspace& work) {
    const Plane& now = *plane;
    if (now.visible) check_objects(now);
    if (now.visible != seen.visible || now.depth.raw() != seen.depth.raw()) work.in_order = false;
    remember(*this, look_offset, sizeof seen);
    valid = true;
    if (!now.visible) return;
    const bool had_priority = std::exchange(has_priority, false);

    const Size screen = now.vram().screen_size();
    style = {shade_of(now.tint, now.opacity), now.blend};
    draws = style.shade.a != 0;
    windowed = !holds_all(now.windows[0], screen) || !holds_all(now.windows[1], screen);
    mosaic = {mosaic_side(now.mosaic_x), mosaic_side(now.mosaic_y)};
    // As in the sampler, a number that is no Edge acts as the last one.
    x = {now.size().width, std::min(now.edge_x, Edge::clear)};
    y = {now.size().height, std::min(now.edge_y, Edge::clear)};
    tables = nullptr;
    cache = nullptr;
    bands.fill({.rows = {0, INT_MAX}});
    surfaces = {};
    surface_key = -1;
    view = {};

    if (const TileMap* map = map_of(now)) {
        plan_map(*this, *map, work);
    } else if (now.source != nullptr) {
        plan_bitmap(*this, now.bitmap(), work);
    }
    if (has_priority != had_priority) work.in_order = false;
    if (!ColorCaches::suits(now.size(), screen)) cache = nullptr;
    level = now.source != nullptr && now.columns == nullptr && now.displacement == nullptr && mosaic.height == 1 &&
            (!windowed || now.window_color.a == 0);
    simple = draws && surfaces[0].indices != nullptr && !windowed && mosaic == Size{1, 1} &&
             now.displacement == nullptr && now.lines.first <= 0 && now.lines.last >= screen.height - 1;
    looping = simple && level && x.edge == Edge::wrap && style.shade == white &&
              (style.blend == Blend::normal || style.blend == Blend::add);
}

void PlanePlan::find_band(int row, bool priority) {
    const MapTraits& reach = view.store->traits();
    const int rows = view.map->rows();
    const auto is_empty = [&](int own) {
        for (int near = own - reach.down; near <= own + reach.up; ++near) {
            const int stored = view.wrap_y ? wrap(near, rows) : near;
            if (stored >= 0 && stored < rows && view.store->filled_in_row(stored, priority) > 0) return false;
        }
        return true;
    };
    // It stops after a few rows of cells, since the next line may be anywhere.
    constexpr int most = 6;
    const int height = view.map->layout().cell.height;
    const int own = view.row_of(row) - view.row_of(view.origin.y);
    const bool blank = is_empty(own);
    Span same{own, own + 1};
    while (same.begin > own - most && is_empty(same.begin - 1) == blank) --same.begin;
    while (same.end < own + most && is_empty(same.end) == blank) ++same.end;
    bands[priority ? 1 : 0] = {{std::max(view.origin.y + same.begin * height, 0), view.origin.y + same.end * height},
                               blank};
}

}  // namespace hblank
