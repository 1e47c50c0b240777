#include "ppu/render/plane_plan.hpp"

#include <algorithm>
#include <cstring>
#include <initializer_list>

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
    const PlaneRegisters& now = *plan.plane;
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

void plan_map(PlanePlan& plan, const TileMap& map, const Surfaces& art, const FlatMaps& flats) {
    const MapTraits& traits = MapStore::of(map).traits();
    const Palette* instead = plan.plane->palette_override;
    const Size cell = map.layout().cell;
    plan.view = MapView(map, art);
    plan.view.palette_override = instead == nullptr ? nullptr : instead->colors().data();
    plan.has_priority = traits.priority;
    plan.origin = {widen(plan.x, traits.left * cell.width, traits.right * cell.width),
                   widen(plan.y, traits.up * cell.height, traits.down * cell.height)};

    const Palette* only = traits.many_palettes ? nullptr : traits.palette;
    const Palette* palette = instead != nullptr ? instead : only;
    if (!is_indexed_grid(traits) || palette == nullptr) return;
    plan.tables = &art.tables(*palette);
    FlatMap* flat = flats.find(map);
    if (flat == nullptr) return;
    flat->wanted = true;
    if (!flat->ready()) return;
    plan.surface = flat->surface;
    plan.surface_key = plan.view.store->full() ? -1 : flat->key;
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

void PlanePlan::plan_look(const Surfaces& art, const FlatMaps& flats) {
    const Plane& now = *plane;
    check_objects(now);
    remember(*this, look_offset, sizeof seen);
    valid = true;

    const Size screen = now.vram().screen_size();
    style = {shade_of(now.tint, now.opacity), now.blend};
    draws = style.shade.a != 0;
    windowed = !holds_all(now.windows[0], screen) || !holds_all(now.windows[1], screen);
    mosaic = {mosaic_side(now.mosaic_x), mosaic_side(now.mosaic_y)};
    // As in the sampler, a number that is no Edge acts as the last one.
    x = {now.size().width, std::min(now.edge_x, Edge::clear)};
    y = {now.size().height, std::min(now.edge_y, Edge::clear)};
    has_priority = false;
    origin = {};
    surface = {};
    surface_key = -1;
    view.map = nullptr;
    tables = nullptr;

    if (const TileMap* map = map_of(now)) {
        plan_map(*this, *map, art, flats);
    } else if (now.source != nullptr) {
        surface = Surface(now.bitmap(), {0, 0, x.size, y.size});
        if (now.bitmap().indexed()) tables = &art.tables(now.palette());
    }
    simple = draws && surface.indices != nullptr && !windowed && mosaic == Size{1, 1} && now.displacement == nullptr &&
             now.lines.first <= 0 && now.lines.last >= screen.height - 1;
    looping = simple && now.columns == nullptr && style.plain() && x.edge == Edge::wrap && y.edge == Edge::wrap &&
              x.size >= screen.width;
}

}  // namespace hblank
