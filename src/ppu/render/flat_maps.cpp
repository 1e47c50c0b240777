#include "ppu/render/flat_maps.hpp"

#include <algorithm>

#include "ppu/render/map_reader.hpp"

namespace hblank {
namespace {

constexpr std::int64_t max_pixels_each = std::int64_t{4} << 20;
constexpr std::int64_t max_pixels_in_all = std::int64_t{32} << 20;
constexpr int pixels_a_frame = 256 << 10;
constexpr int quiet_frames = 30;

bool can_flatten(const TileMap& map) {
    const MapTraits& traits = MapStore::of(map).traits();
    return is_indexed_grid(traits) && !traits.priority;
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
        if (art.stepped(map.tileset()) || !can_flatten(map)) discard(*flat);
        if (flat->wait > 0) {
            --flat->wait;
        } else if (flat->wanted && !flat->ready() && budget > 0 && can_flatten(map)) {
            if (flat->rows_done == 0) flat->key = clear_entry(MapStore::of(map).traits().palette);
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
    // An odd number of cache lines a row keeps a walk down a column from falling into a few cache sets.
    const int pitch = ((size.width + 63) / 64 | 1) * 64;
    const std::int64_t pixels = std::int64_t{pitch} * size.height;
    if (!can_flatten(map) || std::int64_t{size.width} * size.height > max_pixels_each ||
        total_pixels_ + pixels > max_pixels_in_all) {
        return;
    }
    total_pixels_ += pixels;
    flat = std::make_unique<FlatMap>();
    flat->map = &map;
    flat->pixels.resize(static_cast<std::size_t>(pixels) + 2 * Surface::margin);
    flat->surface.indices = flat->pixels.data() + Surface::margin;
    flat->surface.pitch = pitch;
    flat->surface.size = size;
    row_.resize(std::max<std::size_t>(row_.size(), size.width + Surface::margin));
}

void FlatMaps::paint(FlatMap& flat, Rect area, const Surfaces& art) {
    const MapView view(*flat.map, art);
    for (int y = area.y; y < area.bottom(); ++y) {
        CellReader<std::uint8_t>{view, flat.key}.copy(row_.data(), area.x, y, area.width);
        std::copy_n(row_.begin(), area.width, flat.pixels.begin() + Surface::margin + y * flat.surface.pitch + area.x);
    }
}

void FlatMaps::cell_changed(const TileMap& map, int index, const Surfaces& art) {
    FlatMap* flat = find(map);
    if (flat == nullptr || flat->rows_done == 0) return;
    if (!can_flatten(map)) {
        discard(*flat);
        return;
    }
    const auto [width, height] = map.layout().cell;
    paint(*flat, {index % map.columns() * width, index / map.columns() * height, width, height}, art);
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
