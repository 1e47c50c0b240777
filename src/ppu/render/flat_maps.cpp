#include "ppu/render/flat_maps.hpp"

#include <algorithm>

#include "ppu/render/source_reader.hpp"

namespace hblank {
namespace {

constexpr std::int64_t max_pixels_each = std::int64_t{4} << 20;
constexpr std::int64_t max_pixels_in_all = std::int64_t{32} << 20;
constexpr int pixels_a_frame = 256 << 10;
constexpr int quiet_frames = 30;
/// Repainting animated tiles is worth it in a map of no more cells than this, if they cover few enough pixels.
constexpr int most_cells_searched = 32 << 10;
constexpr int most_pixels_stepped = 128 << 10;

bool can_flatten(const TileMap& map) {
    const MapTraits& traits = MapStore::of(map).traits();
    return !traits.irregular && !traits.rgba && !traits.cell_palettes;
}

/// Whether it can still hold its map, whose cells may have come to need more.
bool still_serves(const FlatMap& flat) {
    return can_flatten(*flat.map) &&
           (flat.surfaces[1].indices != nullptr || !MapStore::of(*flat.map).traits().priority);
}

void discard(FlatMap& flat) {
    if (flat.rows_done > 0 || flat.wait > 1) flat.wait = quiet_frames;
    flat.rows_done = 0;
}

std::uint8_t clear_entry(const Palette* palette) {
    if (palette == nullptr) return 0;
    const auto& colors = palette->colors();
    return static_cast<std::uint8_t>(std::ranges::find(colors, 0, &Color::a) - colors.begin());
}

}  // namespace

void FlatMaps::begin_frame(const Vram& vram, const Surfaces& art) {
    int budget = pixels_a_frame;
    for (const TileMap& map : vram.maps()) {
        if (map.id() == static_cast<int>(flats_.size())) add(map);
        FlatMap* flat = find(map);
        if (flat == nullptr) continue;
        if (!still_serves(*flat)) discard(*flat);
        if (art.stepped(map.tileset()) && flat->rows_done > 0) step_animations(*flat, art);
        if (flat->wait > 0) {
            --flat->wait;
        } else if (flat->wanted && !flat->ready() && budget > 0 && still_serves(*flat)) {
            if (flat->rows_done == 0) flat->key = clear_entry(MapStore::of(map).traits().palette);
            flat->cache.steady_from = caches_.now() + 1;
            const Size size = map.size();
            const int rows = std::min(size.height - flat->rows_done, budget / size.width + 1);
            paint(*flat, {0, flat->rows_done, size.width, rows}, art);
            flat->rows_done += rows;
            budget -= rows * size.width;
        }
    }
}

void FlatMaps::add(const TileMap& map) {
    auto& flat = flats_.emplace_back();
    const Size size = map.size();
    if (!can_flatten(map) || std::int64_t{size.width} * size.height > max_pixels_each) return;
    // With this much repeated, a line that wraps is one run, even at half size.
    const int repeat = std::min(size.width, 2 * map.vram().width());
    const int pitch = odd_pitch(size.width + repeat, 1);
    const std::int64_t each = std::int64_t{pitch} * size.height;
    const int count = MapStore::of(map).traits().priority ? 2 : 1;
    if (total_pixels_ + count * each > max_pixels_in_all) return;
    total_pixels_ += count * each;
    flat = std::make_unique<FlatMap>();
    flat->map = &map;
    const auto bytes = static_cast<std::size_t>(count * each) + 2 * Surface::margin;
    flat->pixels = std::make_unique_for_overwrite<std::uint8_t[]>(bytes);  // NOLINT(modernize-avoid-c-arrays)
    for (int n = 0; n < count; ++n) {
        Surface& surface = flat->surfaces[n];
        surface.indices = flat->pixels.get() + Surface::margin + n * each;
        surface.pitch = pitch;
        surface.size = size;
        surface.repeat = repeat;
    }
    row_.resize(std::max<std::size_t>(row_.size(), size.width + Surface::margin));
}

void FlatMaps::paint(FlatMap& flat, Rect area, const Surfaces& art) {
    const SourceView view(*flat.map, art);
    for (const bool priority : {false, true}) {
        const Surface& surface = flat.surfaces[priority ? 1 : 0];
        if (surface.indices == nullptr) return;
        const int repeated = std::clamp(surface.repeat - area.x, 0, area.width);
        for (int y = area.y; y < area.bottom(); ++y) {
            SourceReader<std::uint8_t>{view, priority, flat.key}.copy(row_.data(), area.x, y, area.width);
            std::uint8_t* to = const_cast<std::uint8_t*>(surface.indices) + y * surface.pitch + area.x;
            std::copy_n(row_.begin(), area.width, to);
            if (repeated > 0) std::copy_n(row_.begin(), repeated, to + surface.size.width);
        }
    }
}

void FlatMaps::paint_cell(FlatMap& flat, int index, const Surfaces& art) {
    const int columns = flat.map->columns();
    const auto [width, height] = flat.map->layout().cell;
    paint(flat, {index % columns * width, index / columns * height, width, height}, art);
    flat.cache.steady_from = caches_.after_write();
}

void FlatMaps::step_animations(FlatMap& flat, const Surfaces& art) {
    const SourceView view(*flat.map, art);
    const int cells = flat.map->columns() * flat.map->rows();
    const Size side = flat.map->layout().cell;
    if (cells > most_cells_searched) return discard(flat);
    const std::uint32_t* words = view.store->words().pixels;
    for (int index = 0, budget = most_pixels_stepped; index < cells; ++index) {
        if (!view.art_of(words[index]).stepped) continue;
        budget -= side.width * side.height;
        if (budget < 0) return discard(flat);
        paint_cell(flat, index, art);
    }
}

void FlatMaps::cell_changed(const TileMap& map, int index, const Surfaces& art) {
    FlatMap* flat = find(map);
    if (flat == nullptr || flat->rows_done == 0) return;
    if (!still_serves(*flat)) return discard(*flat);
    paint_cell(*flat, index, art);
}

void FlatMaps::map_changed(const TileMap& map) {
    if (FlatMap* flat = find(map)) discard(*flat);
}

void FlatMaps::bitmap_changed(const VideoObject& bitmap, const Surfaces& art) {
    for (const auto& flat : flats_) {
        if (flat != nullptr && art.uses(flat->map->tileset(), bitmap)) discard(*flat);
    }
}

}  // namespace hblank
