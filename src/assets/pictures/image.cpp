#include <fmt/format.h>

#include <algorithm>

#include "assets/file_log.hpp"
#include "assets/limits.hpp"
#include "assets/pictures/decoders.hpp"
#include "assets/pictures/film.hpp"
#include "base/indexing.hpp"
#include "hblank/assets.hpp"

namespace hblank::assets {
namespace {

using Decoder = Image (*)(std::string_view);

Image decode_first_frame(std::string_view bytes) {
    return std::move(decode_film(bytes, {.first_frame_only = true}).layers[0].cels[0].image);
}

Decoder decoder_for(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return decode_png;
    if (bytes.starts_with("\xFF\xD8\xFF")) return decode_jpeg;
    if (is_film(bytes) || (bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP")))
        return decode_first_frame;
    if (is_bmp(bytes)) return decode_bmp;
    return is_tga(bytes) ? decode_tga : nullptr;
}

}  // namespace

bool is_picture(std::string_view bytes) { return decoder_for(bytes) != nullptr; }

Image decode_image(std::string_view bytes) {
    if (bytes.starts_with("version https://git-lfs")) throw Error("it is a Git LFS pointer; run `git lfs pull`");
    if (bytes.starts_with("ASEF")) throw Error("it holds Adobe's swatches, and is not a file of Aseprite's");
    if (!is_picture(bytes)) throw Error("it is not a PNG, JPEG, BMP, GIF, WebP or TGA picture, nor Aseprite's");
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

void convert_together(const std::vector<Image*>& images, Colors colors, const std::vector<Color>& entries) {
    if (colors == Colors::as_saved || std::ranges::all_of(images, &Image::indexed)) return;
    if (index_together(images, entries) || (!entries.empty() && index_together(images))) return;
    if (colors == Colors::indexed) throw Error("it has more than 256 colours, so it cannot be indexed");
}

Image converted(Image image, Colors colors) {
    convert_together({&image}, colors);
    return image;
}

}  // namespace hblank::assets

namespace hblank {

Image load_image(const std::string& path, Colors colors) {
    const Path file = assets::locate(path);
    return failing_in(path, [&] {
        return assets::converted(assets::decode_image(read_file(file, assets::limit::picture_file)), colors);
    });
}

Image to_indexed(Image image) {
    const Size size = assets::checked_size(image.size.width, image.size.height);
    const std::size_t given = image.indexed() ? image.indices.size() : image.colors.size();
    if (given != static_cast<std::size_t>(size.width) * size.height) {
        throw Error(fmt::format("the image is {}x{} but holds {} pixels", size.width, size.height, given));
    }
    return assets::converted(std::move(image), Colors::indexed);
}

}  // namespace hblank
