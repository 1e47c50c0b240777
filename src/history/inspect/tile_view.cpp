#include "history/inspect/tile_view.hpp"

#include <algorithm>

#include "hblank/error.hpp"

namespace hblank::history {

const Tile* sprite_tile(const Sprite& sprite) {
    if (sprite.tileset.get() == nullptr) return nullptr;
    try {
        return &sprite.tileset.get()->tile(sprite.shown_tile());
    } catch (const Error&) {
        return nullptr;
    }
}

std::optional<Rect> sprite_box(const Sprite& sprite) {
    return sprite.visible && sprite_tile(sprite) != nullptr ? std::optional(sprite.bounds()) : std::nullopt;
}

void paint_tile(Image& image, Rect box, const Tile& tile, const Palette* palette) {
    const Rows<Color> rows{image.colors.data(), image.size, image.size.width};
    const Rect& area = tile.area;
    const int longest = std::max({area.width, area.height, 1});
    // A whole-number zoom if it is enlarged, so that its pixels stay square.
    const int side = longest <= box.width ? box.width / longest * longest : box.width;
    const Rect inner{(box.width - area.width * side / longest) / 2, (box.height - area.height * side / longest) / 2,
                     area.width * side / longest, area.height * side / longest};
    const auto color_at = [&](Point at) {
        if (tile.bitmap == nullptr || !inner.contains(at)) return transparent;
        const int x = area.x + (at.x - inner.x) * longest / side;
        const int y = area.y + (at.y - inner.y) * longest / side;
        return palette != nullptr && tile.bitmap->indexed() ? palette->get(tile.bitmap->index(x, y))
                                                            : tile.bitmap->color(x, y);
    };
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) rows.at(box.x + x, box.y + y) = color_at({x, y});
    }
}

}  // namespace hblank::history
