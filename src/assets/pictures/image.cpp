#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "assets/file_log.hpp"
#include "assets/limits.hpp"
#include "assets/pictures/decoders.hpp"
#include "hblank/assets.hpp"

namespace hblank::assets {
namespace {

using Decoder = Image (*)(std::string_view);

Decoder decoder_for(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return decode_png;
    if (bytes.starts_with("\xFF\xD8\xFF")) return decode_jpeg;
    if (bytes.starts_with("GIF8")) return decode_gif;
    if (bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP")) return decode_webp;
    if (is_bmp(bytes)) return decode_bmp;
    return is_tga(bytes) ? decode_tga : nullptr;
}

}  // namespace

bool is_picture(std::string_view bytes) { return decoder_for(bytes) != nullptr; }

Image decode_image(std::string_view bytes) {
    if (bytes.starts_with("version https://git-lfs")) throw Error("it is a Git LFS pointer; run `git lfs pull`");
    if (!is_picture(bytes)) throw Error("it is not a PNG, JPEG, BMP, GIF, WebP or TGA picture");
    Image image = decoder_for(bytes)(bytes);
    if (image.indexed()) {
        // Browsers show an index past the palette as black.
        const std::size_t needed = std::ranges::max(image.indices) + std::size_t{1};
        image.palette.resize(std::max(image.palette.size(), needed), black);
    }
    return image;
}

Size checked_size(std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) throw Error(fmt::format("a picture of {}x{} has no pixels", width, height));
    if (width > limits::bitmap_side || height > limits::bitmap_side || width * height > limits::bitmap_pixels) {
        throw Error(fmt::format("a picture of {}x{} is too large; the limits are {} pixels a side and {} in all", width,
                                height, limits::bitmap_side, limits::bitmap_pixels));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Image blank_image(Size size, bool indexed) {
    const auto count = static_cast<std::size_t>(size.width) * size.height;
    if (indexed) return {.size = size, .indices = std::vector<std::uint8_t>(count)};
    return {.size = size, .colors = std::vector<Color>(count, transparent)};
}

int clear_entry(std::vector<Color>& palette) {
    const auto entry = static_cast<int>(std::ranges::find(palette, 0, &Color::a) - palette.begin());
    if (entry == Palette::size) return -1;
    if (entry == std::ssize(palette)) palette.push_back(transparent);
    return entry;
}

Image to_rgba(Image image) {
    if (!image.indexed()) return image;
    Image rgba = blank_image(image.size, false);
    std::ranges::transform(image.indices, rgba.colors.begin(), [&](int index) { return image.palette[index]; });
    return rgba;
}

}  // namespace hblank::assets

namespace hblank {

Image load_image(const std::string& path, Colors colors) {
    const Path file = assets::locate(path);
    return failing_in(path, [&] {
        Image image = assets::decode_image(read_file(file, assets::limit::picture_file));
        return colors == Colors::indexed ? to_indexed(std::move(image)) : std::move(image);
    });
}

Image to_indexed(Image image) {
    const Size size = assets::checked_size(image.size.width, image.size.height);
    const std::size_t given = image.indexed() ? image.indices.size() : image.colors.size();
    if (given != static_cast<std::size_t>(size.width) * size.height) {
        throw Error(fmt::format("the image is {}x{} but holds {} pixels", size.width, size.height, given));
    }
    if (image.indexed()) return image;
    Image result{.size = image.size};
    result.indices.reserve(image.colors.size());
    std::unordered_map<std::uint32_t, std::uint8_t> entries;
    for (const Color pixel : image.colors) {
        const Color color = pixel.a == 0 ? transparent : pixel;
        const auto [entry, added] =
            entries.try_emplace(std::bit_cast<std::uint32_t>(color), static_cast<std::uint8_t>(entries.size()));
        if (added) result.palette.push_back(color);
        if (result.palette.size() > Palette::size) throw Error("it has more than 256 colours, so it cannot be indexed");
        result.indices.push_back(entry->second);
    }
    return result;
}

}  // namespace hblank
