#include <algorithm>

#include "assets/fonts/bmfont.hpp"
#include "assets/frame_files.hpp"
#include "assets/moving_art.hpp"
#include "assets/sheet.hpp"
#include "assets/tiled/level_builder.hpp"
#include "hblank/assets.hpp"
#include "ppu/layers.hpp"

namespace hblank {

FileKind file_kind(const std::string& path) {
    const std::string extension = extension_of(path);
    for (const char* picture :
         {".png", ".jpg", ".jpeg", ".jfif", ".bmp", ".gif", ".webp", ".tga", ".aseprite", ".ase"}) {
        if (extension == picture) return FileKind::picture;
    }
    for (const char* map : {".tmx", ".tmj", ".json", ".xml"}) {
        if (extension == map) return FileKind::map;
    }
    return FileKind::other;
}

namespace {

template <class Art>
Art& named(Art& art, const std::string& name) {
    art.name = name;
    return art;
}

}  // namespace

struct Loader::State {
    assets::BitmapCache art;
    std::vector<std::string> folders;
    std::map<std::string, Font> fonts = {};
    assets::ArtCache<std::tuple<const Bitmap*, int, int, int, int>> grids = {};
    assets::ArtCache<std::pair<std::string, Colors>> sheets = {};
    assets::ArtCache<std::pair<std::string, Colors>> sources = {};
    assets::ArtCache<std::string> palettes = {};
};

Loader::Loader(Vram& vram, std::vector<std::string> folders)
    : state_(std::make_unique<State>(State{assets::BitmapCache(vram), std::move(folders)})) {}

Loader::~Loader() = default;

Bitmap& Loader::bitmap(const std::string& file, Colors colors) {
    return state_->art.bitmap(find(file), colors, {}, assets::stem_of(file));
}

Source& Loader::source(const std::string& file, Colors colors) {
    const std::string path = find(file);
    return state_->sources.get({state_->art.files.note(path), colors}, [&]() -> Source& {
        if (assets::is_sheet_file(path)) return assets::add_sheet_source(tileset(file, colors));
        auto film = assets::load_film(path);
        if (!film || (film->frames.size() == 1 && colors == Colors::as_saved)) return bitmap(file, colors);
        return *failing_in(
            path, [&] { return &add_film_source(std::move(*film), assets::stem_of(file), colors, state_->art); });
    });
}

Artwork Loader::artwork(const std::string& file, const ArtworkOptions& options) {
    const std::string path = find(file);
    const std::string name = assets::stem_of(file);
    if (assets::is_sheet_file(path)) {
        Tileset& sheet = tileset(file, options.colors);
        return failing_in(path, [&] { return assets::add_sheet_plane(sheet, name, options); });
    }
    const auto hides = [&](assets::LayerPath layer) {
        layer.insert(layer.begin(), name);
        return std::ranges::any_of(options.hidden,
                                   [&](const std::string& each) { return names_layer(each, name, layer); });
    };
    if (auto film = assets::load_film(path, {.layered = true, .hides = hides})) {
        return failing_in(path, [&] { return add_film_planes(std::move(*film), name, options, state_->art); });
    }
    if (options.needs_tag && !options.tag.empty()) throw Error(path + ": it is a still picture, so it has no tags");
    return {{&state_->art.vram().add_plane(bitmap(file, options.colors), name)}};
}

Tileset& Loader::tileset(const std::string& file, const Grid& grid, Colors colors) {
    Bitmap& picture = bitmap(file, colors);
    const Grid cut = grid.tile == Size{} ? Grid{picture.size()} : grid;
    return state_->grids.get({&picture, cut.tile.width, cut.tile.height, cut.margin, cut.spacing}, [&]() -> Tileset& {
        return failing_in(file, [&]() -> Tileset& { return picture.vram().add_tileset(picture, cut); });
    });
}

Tileset& Loader::tileset(const std::string& file, Colors colors) {
    if (assets::names_frame_files(file)) {
        return state_->sheets.get({file, colors}, [&]() -> Tileset& {
            return named(assets::load_frame_files(file, state_->folders, state_->art, colors), assets::stem_of(file));
        });
    }
    const std::string path = find(file);
    return state_->sheets.get({state_->art.files.note(path), colors}, [&]() -> Tileset& {
        if (file_kind(file) == FileKind::picture) {
            auto film = assets::load_film(path);
            if (!film) return tileset(file, Grid{}, colors);
            return *failing_in(
                path, [&] { return &add_film_tileset(std::move(*film), assets::stem_of(file), colors, state_->art); });
        }
        const assets::Document document(path);
        return named(assets::is_sheet(document) ? assets::load_sheet(document, state_->art, colors)
                                                : assets::load_tiled_tileset(document, state_->art, colors),
                     assets::stem_of(file));
    });
}

Palette& Loader::palette(const std::string& file) {
    const std::string path = find(file);
    return state_->palettes.get(state_->art.files.note(path), [&]() -> Palette& {
        std::vector<Color> colors = load_palette(path);
        if (colors.size() == assets::limit::nes_colors) colors.resize(64);  // Those without emphasis.
        return named(failing_in(file, [&]() -> Palette& { return state_->art.vram().add_palette(colors); }),
                     assets::stem_of(file));
    });
}

Font Loader::font(const std::string& file) {
    const std::string path = find(file);
    if (file_kind(file) == FileKind::picture) throw Error(path + ": a font in a picture needs the size of its cells");
    const std::string key = state_->art.files.note(path);
    if (!state_->fonts.contains(key)) state_->fonts.emplace(key, assets::load_bmfont(path, state_->art.files));
    return state_->fonts.at(key);
}

Font Loader::font(const std::string& file, const FontGrid& grid) {
    const std::string path = find(file);
    const Image picture = load_image(path);
    return failing_in(path, [&] { return Font(picture, grid); });
}

Level Loader::level(const std::string& file, const LevelOptions& options, Colors colors) {
    const std::string path = find(file);
    try {
        return assets::load_level(path, file, state_->art, options, std::max(colors, options.colors));
    } catch (const std::bad_alloc&) {
        throw Error(path + ": there is not enough memory to load it");
    }
}

std::string Loader::find(const std::string& file) { return state_->art.files.find(file, state_->folders); }

const std::vector<std::string>& Loader::files() const { return state_->art.files.paths(); }

const std::map<std::string, std::string>& Loader::found() const { return state_->art.files.found(); }

}  // namespace hblank
