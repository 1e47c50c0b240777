#include "assets/pictures/film.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assets/limits.hpp"
#include "base/arithmetic.hpp"

namespace hblank::assets {

bool is_film(std::string_view bytes) {
    constexpr std::size_t flags = 20;
    const bool moving_webp = bytes.starts_with("RIFF") && bytes.size() > flags && bytes.substr(8, 8) == "WEBPVP8X" &&
                             (bytes[flags] & 2) != 0;
    return moving_webp || bytes.starts_with("GIF8") || is_aseprite(bytes);
}

Film decode_film(std::string_view bytes, const FilmOptions& options) {
    if (bytes.starts_with("GIF8")) return decode_gif(bytes, options);
    return bytes.starts_with("RIFF") ? decode_webp(bytes, options) : decode_aseprite(bytes, options);
}

void check_film_size(Size size, std::size_t frames, std::size_t bytes_a_pixel) {
    if (frames > limit::frames) throw Error(fmt::format("it has more frames than the limit of {}", limit::frames));
    if (std::uint64_t{frames} * size.width * size.height * bytes_a_pixel > limit::art) {
        throw Error(fmt::format("{} frames of {} take more than the limit of {} MB", frames, to_text(size),
                                limit::art / megabyte));
    }
}

void add_frame(Film& film, Image image, int milliseconds) {
    const auto number = static_cast<int>(film.frames.size());
    film.frames.push_back({number, milliseconds > 10 ? milliseconds : 100});
    film.layers.resize(1);
    film.layers[0].cels.push_back({std::move(image)});
    film.layers[0].shown.push_back(number);
}

Painting Painting::blank(Rect area, int index) {
    const std::size_t count = area.empty() ? 0 : static_cast<std::size_t>(area.width) * area.height;
    return {area, std::vector(count, transparent),
            std::vector(index < 0 ? 0 : count, static_cast<std::uint8_t>(index))};
}

Image Painting::image(const std::vector<Color>& palette) const {
    const Size size{area.width, area.height};
    const auto clear = static_cast<std::size_t>(std::ranges::find(palette, 0, &Color::a) - palette.begin());
    Image indexed{size, indices, palette};
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const bool is_listed = indices[i] < palette.size();
        if (is_listed && (colors[i].a == 0 ? palette[indices[i]].a == 0 : palette[indices[i]] == colors[i])) continue;
        if (colors[i].a != 0 || clear == palette.size()) return {.size = size, .colors = colors};
        indexed.indices[i] = static_cast<std::uint8_t>(clear);
    }
    return indexed.indexed() ? indexed : Image{.size = size, .colors = colors};
}

}  // namespace hblank::assets
