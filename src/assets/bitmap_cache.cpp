#include "assets/bitmap_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "assets/limits.hpp"
#include "assets/pictures/decoders.hpp"
#include "ppu/video_bytes.hpp"

namespace hblank::assets {

Bitmap& BitmapCache::bitmap(const std::string& path, Colors colors, std::optional<Color> key, const std::string& name) {
    const std::string file = files.note(path);
    const auto key_bits = key ? std::optional(std::bit_cast<std::uint32_t>(*key)) : std::nullopt;
    return bitmaps_.get({file, colors, key_bits}, [&]() -> Bitmap& {
        Image image = load_image(path);
        const bool saved_indexed = image.indexed();
        Bitmap& made = failing_in(path, [&]() -> Bitmap& {
            return add(converted(std::move(image), colors), name.empty() ? stem_of(path) : name, key);
        });
        for (const Colors each : {Colors::as_saved, Colors::indexed, Colors::indexed_if_few}) {
            if (saved_indexed) bitmaps_.put({file, each, key_bits}, made);
        }
        return made;
    });
}

Bitmap& BitmapCache::add(Image image, const std::string& name, std::optional<Color> key, Palette* palette) {
    const std::size_t bytes = image.indices.size() + image.colors.size() * sizeof(Color);
    if (bytes_ + bytes > limit::art) bytes_ = std::min(bytes_, video_bytes(*vram_));
    if (bytes_ + bytes > limit::art) {
        throw Error(fmt::format("the pictures take more than the limit of {} MB", limit::art / megabyte));
    }
    if (key) {
        for (Color& color : image.indexed() ? image.palette : image.colors) {
            if (color == *key) color.a = 0;
        }
    }
    Bitmap& bitmap = vram_->add_bitmap(image, palette);
    bytes_ += bytes;
    bitmap.name = name;
    if (bitmap.indexed() && palette == nullptr) bitmap.palette().name = name;
    return bitmap;
}

void check_within(const Rect& area, Size picture) {
    if (area.empty() || area.x < 0 || area.y < 0 || area.right() > picture.width || area.bottom() > picture.height) {
        throw Error(fmt::format("the rectangle of {}x{} at {},{} is not within {}x{} pixels", area.width, area.height,
                                area.x, area.y, picture.width, picture.height));
    }
}

}  // namespace hblank::assets
