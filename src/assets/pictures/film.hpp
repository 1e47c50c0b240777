#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "hblank/tileset.hpp"

// Pictures that move or have layers, in ordinary memory. An Error gives the cause; the caller names the file.
namespace hblank::assets {

/// The names of a layer's groups, then its own.
using LayerPath = std::vector<std::string>;

/// A picture at a place on the canvas.
struct Cel {
    Image image;
    Point at = {};
};

/// What one plane shows.
struct FilmLayer {
    LayerPath path = {};  ///< Empty if it is the whole picture.
    Blend blend = Blend::normal;
    int opacity = 255;
    bool hidden = false;  ///< It then has no cels.
    std::vector<Cel> cels = {};
    std::vector<int> shown = {};  ///< For each frame, a place in `cels` or -1.
};

struct Film {
    Size size;
    std::vector<AnimationStep> frames = {};  ///< Each frame's number and duration.
    std::vector<Animation> tags = {};
    std::vector<Color> palette = {};  ///< The file's own, which RGBA art may have too.
    std::vector<FilmLayer> layers = {};
    bool plays_by_itself = false;  ///< As a GIF does, where the frames of a sprite wait to be played.
};

struct FilmOptions {
    bool first_frame_only = false;
    /// If not, there is one layer, and each of its frames has a cel that covers the canvas.
    bool layered = false;
    std::function<bool(const LayerPath&)> hides = {};
};

/// Whether it is of a kind that decode_film() takes: Aseprite, GIF, or WebP with animation.
bool is_film(std::string_view bytes);
Film decode_film(std::string_view bytes, const FilmOptions& options = {});

bool is_aseprite(std::string_view bytes);
Film decode_aseprite(std::string_view bytes, const FilmOptions& options);
Film decode_gif(std::string_view bytes, const FilmOptions& options);
Film decode_webp(std::string_view bytes, const FilmOptions& options);

// For the decoders.

/// An Error if so many pictures would be more than a loader takes. Ask before allocating.
void check_film_size(Size size, std::size_t frames, std::size_t bytes_a_pixel);
/// To a film of one layer, for a GIF or WebP. As in browsers, a frame of 10 ms or less lasts 100.
void add_frame(Film& film, Image image, int milliseconds);

/// Pixels that are being put together. Of indexed art, each also keeps the index that was last painted there.
struct Painting {
    Rect area;
    std::vector<Color> colors = {};
    std::vector<std::uint8_t> indices = {};

    /// All clear. With an `index` of -1 it keeps none.
    static Painting blank(Rect area, int index);
    std::size_t place_of(int x, int y) const {
        return static_cast<std::size_t>(y - area.y) * area.width + (x - area.x);
    }
    /// Indexed if that palette gives every pixel its colour, and otherwise RGBA.
    Image image(const std::vector<Color>& palette) const;
};

}  // namespace hblank::assets
