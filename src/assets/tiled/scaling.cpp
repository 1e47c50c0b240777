#include "assets/tiled/scaling.hpp"

#include <algorithm>
#include <cmath>

#include "assets/pictures/decoders.hpp"

namespace hblank::assets {
namespace {

/// For each of `to` pixels, the one of `from` under its centre, or -1. A tie goes to the earlier.
std::vector<int> nearest_pixels(int from, int to, double scale) {
    std::vector<int> pixels(to);
    for (int at = 0; at < to; ++at) {
        const int pixel = static_cast<int>(std::floor(from / 2.0 + (at + 0.5 - to / 2.0) / scale - 1e-6));
        pixels[at] = pixel >= 0 && pixel < from ? pixel : -1;
    }
    return pixels;
}

std::optional<std::uint8_t> clear_entry(const Palette& palette) {
    for (int entry = 0; entry < Palette::size; ++entry) {
        if (palette.get(entry).a == 0) return static_cast<std::uint8_t>(entry);
    }
    return {};
}

}  // namespace

Tile scaled_tile(const Tile& tile, Size size, bool keeps_aspect, BitmapCache& art) {
    if (Size{tile.area.width, tile.area.height} == size) return tile;
    Position scale{1.0 * size.width / tile.area.width, 1.0 * size.height / tile.area.height};
    if (keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
    const std::vector<int> columns = nearest_pixels(tile.area.width, size.width, scale.x);
    const std::vector<int> rows = nearest_pixels(tile.area.height, size.height, scale.y);

    Bitmap& source = *tile.bitmap;
    const auto clear = source.indexed() ? clear_entry(source.palette()) : std::nullopt;
    const bool indexed = source.indexed() && (clear || std::min(columns.front(), rows.front()) >= 0);
    Image image = blank_image(size, indexed);
    std::ranges::fill(image.indices, clear.value_or(0));
    std::ranges::fill(image.colors, transparent);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (columns[x] < 0 || rows[y] < 0) continue;
            const Point at{tile.area.x + columns[x], tile.area.y + rows[y]};
            if (indexed) {
                image.indices[y * size.width + x] = source.index(at.x, at.y);
            } else {
                image.colors[y * size.width + x] = source.color(at.x, at.y);
            }
        }
    }
    Bitmap& bitmap = art.add(std::move(image), source.name, {}, indexed ? &source.palette() : nullptr);
    const Point offset{Fixed(tile.offset.x * scale.x).round(), Fixed(tile.offset.y * scale.y).round()};
    return {&bitmap, {0, 0, size.width, size.height}, offset, tile.animation};
}

}  // namespace hblank::assets
