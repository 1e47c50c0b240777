#include "assets/bitmap_cache.hpp"

#include <fmt/format.h>

#include <bit>

#include "assets/limits.hpp"

namespace hblank::assets {

Bitmap& BitmapCache::bitmap(const std::string& path, Colors colors, std::optional<Color> key, const std::string& name) {
    const std::string file = files.note(path);
    const auto key_bits = key ? std::optional(std::bit_cast<std::uint32_t>(*key)) : std::nullopt;
    Bitmap*& known = bitmaps_[{file, colors, key_bits}];
    if (known != nullptr) return *known;

    Image image = load_image(path);
    const bool saved_indexed = image.indexed();
    known = &failing_in(path, [&]() -> Bitmap& {
        return add(colors == Colors::indexed ? to_indexed(std::move(image)) : std::move(image),
                   name.empty() ? stem_of(path) : name, key);
    });
    if (saved_indexed)
        bitmaps_[{file, Colors::as_saved, key_bits}] = bitmaps_[{file, Colors::indexed, key_bits}] = known;
    return *known;
}

Bitmap& BitmapCache::add(Image image, const std::string& name, std::optional<Color> key, Palette* palette) {
    const std::size_t bytes = image.indices.size() + image.colors.size() * sizeof(Color);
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
