#include "assets/moving_art.hpp"

#include <algorithm>
#include <array>

#include "assets/animation_list.hpp"
#include "assets/limits.hpp"
#include "assets/pictures/decoders.hpp"
#include "base/words.hpp"

namespace hblank::assets {
namespace {

std::vector<Animation> animations_of(const Film& film) {
    AnimationList all;
    all.list = film.tags;
    all.add_whole(film.frames);
    return all.take();
}

/// `whole` is what plays when no tag is asked for.
std::vector<AnimationStep> steps_to_play(const std::vector<Animation>& animations,
                                         const std::vector<AnimationStep>& whole, const ArtworkOptions& options) {
    const int found = options.tag.empty() ? -1 : find_name(animations, options.tag);
    if (found < 0 && !options.tag.empty() && options.needs_tag) throw Error(no_such("tag", options.tag, animations));
    return found < 0 ? whole : animations[found].steps;
}

/// A tile for each cel, whose offset is its place on the canvas. Cels of the same colours share a palette.
std::vector<Tile> add_cels(FilmLayer& layer, const Film& film, const std::string& name, Colors colors,
                           BitmapCache& art) {
    std::vector<Image*> images;
    images.reserve(layer.cels.size());
    for (Cel& cel : layer.cels) images.push_back(&cel.image);
    convert_together(images, colors, film.palette);

    std::vector<Tile> tiles;
    Palette* palette = nullptr;
    std::vector<Color> entries;
    for (Cel& cel : layer.cels) {
        if (cel.image.indexed() && cel.image.palette != entries) {
            entries = cel.image.palette;
            palette = nullptr;
        }
        Bitmap& bitmap = art.add(std::move(cel.image), name, {}, palette);
        if (bitmap.indexed()) palette = &bitmap.palette();
        tiles.push_back({&bitmap, {0, 0, bitmap.size().width, bitmap.size().height}, cel.at});
    }
    return tiles;
}

/// The tiles' offsets are from the top left of `size`. A step's tile may be -1, for none.
Source& add_player(Vram& vram, std::vector<Tile> tiles, std::vector<AnimationStep> steps, Size size,
                   const std::string& name) {
    const int first = steps[0].tile;
    const bool is_still = std::ranges::count(steps, first, &AnimationStep::tile) == std::ssize(steps);
    if (is_still && first >= 0 && tiles[first].bitmap != nullptr) {
        const Tile& tile = tiles[first];
        if (tile.bitmap->size() == size && tile.area == Rect{0, 0, size.width, size.height}) return *tile.bitmap;
    }
    for (Tile& tile : tiles) {
        tile.offset.y += tile.area.height - size.height;
        tile.animation = -1;
    }
    const auto own = static_cast<int>(tiles.size());
    for (AnimationStep& step : steps) step.tile = step.tile < 0 ? own : step.tile;
    if (is_still) {
        tiles.push_back(first < 0 ? Tile{} : tiles[first]);
        steps.clear();
    } else {
        tiles.push_back({.area = {0, 0, size.width, size.height}, .animation = 0});
    }
    Tileset& tileset = vram.add_tileset(
        std::move(tiles), is_still ? std::vector<Animation>() : std::vector{Animation{name, std::move(steps)}});
    TileMap& map = vram.add_map(tileset, {1, 1, size}, std::array{own});
    map.name = tileset.name = name;
    return map;
}

Source& add_layer_source(FilmLayer& layer, const Film& film, std::vector<AnimationStep> steps, const std::string& name,
                         Colors colors, BitmapCache& art) {
    for (AnimationStep& step : steps) step.tile = layer.shown[step.tile];
    return add_player(art.vram(), add_cels(layer, film, name, colors, art), std::move(steps), film.size, name);
}

}  // namespace

std::optional<Film> load_film(const std::string& path, const FilmOptions& options) {
    return failing_in(path, [&]() -> std::optional<Film> {
        const std::string bytes = read_file(path, limit::picture_file);
        if (!is_film(bytes)) return {};
        Film film = decode_film(bytes, options);
        if (film.frames.size() == 1 && !is_aseprite(bytes)) return {};
        film.plays_by_itself = !is_aseprite(bytes);
        return film;
    });
}

Tileset& add_film_tileset(Film film, const std::string& name, Colors colors, BitmapCache& art) {
    const std::vector<Tile> cels = add_cels(film.layers[0], film, name, colors, art);
    std::vector<Tile> tiles;
    for (const int cel : film.layers[0].shown) tiles.push_back(cels[cel]);
    if (film.plays_by_itself) tiles[0].animation = 0;
    Tileset& tileset = art.vram().add_tileset(std::move(tiles), animations_of(film));
    tileset.name = name;
    return tileset;
}

Source& add_film_source(Film film, const std::string& name, Colors colors, BitmapCache& art) {
    return add_layer_source(film.layers[0], film, film.frames, name, colors, art);
}

Artwork add_film_planes(Film film, const std::string& name, const ArtworkOptions& options, BitmapCache& art) {
    const std::vector<Animation> animations = animations_of(film);
    const std::vector<AnimationStep> steps = steps_to_play(animations, film.frames, options);
    if (steps.size() * film.layers.size() > 4 * limit::animation_steps)
        throw Error("the tag has too many steps for so many layers");
    const Names tags = names_of(animations);
    Artwork artwork{.tags = {tags.begin(), tags.end()}};
    for (FilmLayer& layer : film.layers) {
        const std::string own_name = layer.path.empty() ? name : layer.path.back();
        Plane& plane =
            art.vram().add_plane(add_layer_source(layer, film, steps, own_name, options.colors, art), own_name);
        plane.layer_path = layer.path;
        plane.layer_path.insert(plane.layer_path.begin(), name);
        if (film.layers.size() > 1) plane.level = name;
        plane.blend = layer.blend;
        plane.opacity = layer.opacity / 255.0;
        plane.visible = !layer.hidden;
        artwork.planes.push_back(&plane);
    }
    return artwork;
}

Source& add_sheet_source(Tileset& sheet, const ArtworkOptions& options) {
    const std::vector<Animation>& animations = sheet.animations();
    const std::vector<AnimationStep> steps =
        steps_to_play(animations, animations[sheet.find_animation(whole_animation)].steps, options);
    Size size;
    for (const AnimationStep& step : steps) {
        const Rect area = sheet.tile(step.tile).area;
        size = {std::max(size.width, area.width), std::max(size.height, area.height)};
    }
    return add_player(sheet.vram(), sheet.tiles(), steps, size, sheet.name);
}

Artwork add_sheet_plane(Tileset& sheet, const std::string& name, const ArtworkOptions& options) {
    const Names tags = names_of(sheet.animations());
    return {{&sheet.vram().add_plane(add_sheet_source(sheet, options), name)}, {tags.begin(), tags.end()}};
}

}  // namespace hblank::assets
