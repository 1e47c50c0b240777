#include "assets/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "assets/pictures/decoders.hpp"
#include "assets/text.hpp"
#include "assets/tiled/cells.hpp"
#include "assets/tiled/objects.hpp"
#include "assets/tiled/scaling.hpp"

namespace hblank::assets {
namespace {

TileStyle read_style(const Node& tileset) {
    TileStyle style;
    const std::size_t alignment =
        tileset.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                                           "bottomleft", "bottom", "bottomright"});
    if (alignment > 0) {
        const std::div_t place = std::div(static_cast<int>(alignment) - 1, 3);
        style.alignment = {place.rem / 2.0, place.quot / 2.0};
    }
    style.fills_cell = tileset.choice("tilerendersize", {"tile", "grid"}) == 1;
    style.keeps_aspect = tileset.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    return style;
}

/// Magenta, with a black cross.
Image marker_image(Size size) {
    Image image = blank_image(size, false);
    std::ranges::fill(image.colors, rgb(0xff00ff));
    for (int x = 0; x < size.width; ++x) {
        const int y = x * size.height / size.width;
        image.colors[y * size.width + x] = image.colors[(size.height - 1 - y) * size.width + x] = black;
    }
    return image;
}

}  // namespace

bool is_missing(const Node& reference, FileLog& files) {
    return !reference.text("source").empty() && !files.exists(reference.path("source"));
}

std::string missing_message(const Node& reference) {
    return reference.place() + ": " + reference.path("source") + ": there is no such file";
}

Bitmap& load_tmx_image(const Node& image, BitmapCache& art, Colors colors) {
    const std::optional<Color> key = image.color("trans");
    if (!image.child("data")) {
        const std::string path = image.path("source");
        return image.attempt([&]() -> Bitmap& { return art.bitmap(path, colors, key); });
    }
    return image.attempt([&]() -> Bitmap& {
        Image pixels = decode_image(decode_base64(image.child("data").contents()));
        return art.add(converted(std::move(pixels), colors), "embedded", key);
    });
}

void Tilesets::add_tilesets_of(const Node& map) {
    std::map<int, Node> by_first;
    for (const Node& element : map.children("tileset")) {
        // Of two with one firstgid, the earlier is empty.
        by_first.insert_or_assign(element.whole("firstgid", 1, limits::tiles) - 1, element);
    }
    for (auto each = by_first.begin(); each != by_first.end(); ++each) {
        const int end = std::next(each) == by_first.end() ? INT_MAX : std::next(each)->first;
        const Range range{each->first, end - each->first};
        if (!note_if_missing(each->second, range)) add(each->second, range);
    }
}

int Tilesets::include(const Node& tileset) {
    if (tileset.has("source")) {
        const auto known = first_of_file_.find(&references_->follow(tileset, "source", "tileset").document());
        if (known != first_of_file_.end()) return known->second;
    }
    if (end_ == INT_MAX) require_all();  // Nobody knows where the numbers of a missing last tileset end.
    const int first = end_;
    add(tileset, {first, INT_MAX - first});
    return first;
}

void Tilesets::add(const Node& element, Range range) {
    const bool external = element.has("source");
    const Node tileset = external ? references_->follow(element, "source", "tileset") : element;
    if (tileset.has("source")) tileset.fail("a tileset's file cannot refer to a tileset in turn");
    if (external) first_of_file_.emplace(&tileset.document(), range.first);
    styles_[range.first] = read_style(tileset);
    const Point offset{tileset.child("tileoffset").coordinate("x", 0), tileset.child("tileoffset").coordinate("y", 0)};

    const bool sheet = static_cast<bool>(tileset.child("image"));
    if (sheet) add_sheet(tileset, range, offset);
    std::vector<std::pair<Node, int>> listed;
    for (const Node& node : tileset.children("tile")) {
        const int id = node.whole("id", 0, INT_MAX);
        if (id >= range.count) continue;
        listed.emplace_back(node, range.first + id);
        if (!sheet && node.child("image")) add_picture(node, range.first + id, offset);
    }
    for (const auto& [node, number] : listed) {
        if (find(number) == nullptr && missing(number) == nullptr) continue;
        if (missing(number) == nullptr) add_animation(node, number, range);
        add_info(node, number);
    }
}

void Tilesets::add_sheet(const Node& tileset, Range range, Point offset) {
    const Grid grid{
        {tileset.whole("tilewidth", 1, limits::bitmap_side), tileset.whole("tileheight", 1, limits::bitmap_side)},
        tileset.count("margin", 0),
        tileset.count("spacing", 0)};
    const int stated = tileset.count("tilecount", 0);
    if (note_if_missing(tileset.child("image"),
                        {range.first, stated > 0 ? std::min(stated, range.count) : range.count}))
        return;
    Bitmap& bitmap = load_tmx_image(tileset.child("image"), *art_, colors_);
    if (grid.margin + grid.tile.width > bitmap.size().width || grid.margin + grid.tile.height > bitmap.size().height) {
        return;
    }
    std::vector<Tile> tiles = tileset.attempt([&] { return cut_tiles(bitmap, grid); });
    for (int i = 0; i < std::ssize(tiles) && i < range.count; ++i) {
        tiles[i].offset = offset;
        place(tileset, range.first + i, tiles[i]);
    }
}

void Tilesets::add_picture(const Node& node, int number, Point offset) {
    if (note_if_missing(node.child("image"), {number, 1})) return;
    Bitmap& bitmap = load_tmx_image(node.child("image"), *art_, colors_);
    const Rect area{node.count("x", 0), node.count("y", 0), node.count("width", bitmap.size().width),
                    node.count("height", bitmap.size().height)};
    node.attempt([&] { check_within(area, bitmap.size()); });
    place(node, number, {&bitmap, area, offset});
}

void Tilesets::add_animation(const Node& node, int number, Range range) {
    const int last = std::min(range.count, static_cast<int>(tiles_.size()) - range.first) - 1;
    Animation animation{read_class(node).empty() ? std::to_string(number) : read_class(node), {}};
    for (const Node& frame : node.child("animation").children("frame")) {
        const int tile = range.first + frame.whole("tileid", 0, last);
        use(tile, frame);
        if (const Node* reference = missing(tile)) missing_.insert_or_assign(number, Missing{1, *reference});
        const int milliseconds = frame.whole("duration", 0, INT_MAX, 0);
        animation.steps.push_back({tile, std::max(1, milliseconds)});
        if (milliseconds == 0) {  // Tiled stays on such a frame.
            animation.loops = false;
            break;
        }
    }
    if (animation.steps.empty()) return;
    tiles_[number].animation = static_cast<int>(animations_.size());
    animations_.push_back(std::move(animation));
}

void Tilesets::add_info(const Node& node, int number) {
    auto& [info, own] = infos_[number];
    info.tile = number;
    if (info.type.empty()) info.type = read_class(node);
    own.merge(properties_->own(node));
    info.properties = properties_->complete(node, "tile", info.type, own);
    for (const Node& shape : node.child("objectgroup").children("object")) {
        info.shapes.emplace_back(read_object(shape)).properties = properties_->read(shape, "object");
    }
}

void Tilesets::place(const Node& node, int number, const Tile& tile) {
    if (number >= limits::tiles) node.fail(fmt::format("the tile ids go past the limit of {}", limits::tiles));
    if (number >= std::ssize(tiles_)) tiles_.resize(number + 1);
    tiles_[number] = tile;
    end_ = std::max(end_, number + 1);
}

void Tilesets::place_marker(const Node& node, int number) {
    const Size size{std::max(cell_.width, 1), std::max(cell_.height, 1)};
    if (marker_ == nullptr) marker_ = node.attempt([&] { return &art_->add(marker_image(size), "missing"); });
    place(node, number, {marker_, {0, 0, size.width, size.height}});
}

bool Tilesets::note_if_missing(const Node& reference, Range range) {
    if (!is_missing(reference, art_->files)) return false;
    missing_.insert_or_assign(range.first, Missing{range.count, reference});
    end_ = std::max(end_, range.first + range.count);
    for (int id = 0; end_ <= limits::tiles && id < range.count; ++id) place_marker(reference, range.first + id);
    return true;
}

const Node* Tilesets::missing(int number) const {
    const auto after = missing_.upper_bound(number);
    if (after == missing_.begin()) return nullptr;
    const auto& [first, gone] = *std::prev(after);
    return number - first < gone.count ? &gone.reference : nullptr;
}

const Tile& Tilesets::use(int number, const Node& user, const std::string& detail) {
    if (find(number) == nullptr) {
        if (missing(number) == nullptr) {
            user.fail(fmt::format("{}no tileset has a tile with the global id {}", detail, number + 1));
        }
        place_marker(user, number);
    }
    return tiles_[number];
}

void Tilesets::require_all() const {
    if (!missing_.empty()) throw Error(missing_message(missing_.begin()->second.reference));
}

const Tilesets::Info* Tilesets::info(int number) const {
    const auto found = infos_.find(number);
    return found == infos_.end() ? nullptr : &found->second;
}

std::vector<TileInfo> Tilesets::infos() const {
    std::vector<TileInfo> all;
    all.reserve(infos_.size());
    for (const auto& [number, each] : infos_) all.push_back(each.whole);
    return all;
}

// Tiled draws each frame at the size of the animated tile.
void Tilesets::scale_frames(std::vector<Tile>& tiles, std::vector<Animation>& animations) const {
    std::map<std::tuple<int, int, int>, int> copies;
    for (int number = 0; number < std::ssize(tiles_); ++number) {
        if (tiles_[number].animation < 0) continue;
        const Size size{tiles[number].area.width, tiles[number].area.height};
        for (AnimationStep& step : animations[tiles_[number].animation].steps) {
            if (Size{tiles[step.tile].area.width, tiles[step.tile].area.height} == size) continue;
            const auto [copy, added] =
                copies.try_emplace({step.tile, size.width, size.height}, static_cast<int>(tiles.size()));
            if (added) tiles.push_back(scaled_tile(tiles_[step.tile], size, style(number).keeps_aspect, *art_));
            step.tile = copy->second;
        }
    }
}

Tileset& Tilesets::add_to_vram(const Node& root, bool fill_cells) {
    return root.attempt([&]() -> Tileset& {
        std::vector<Tile> tiles = tiles_;
        std::vector<Animation> animations = animations_;
        for (int number = 0; fill_cells && number < std::ssize(tiles); ++number) {
            if (find(number) == nullptr || !style(number).fills_cell) continue;
            tiles[number] = scaled_tile(tiles[number], cell_, style(number).keeps_aspect, *art_);
        }
        const bool as_read = std::ranges::equal(tiles, tiles_, {}, &Tile::bitmap, &Tile::bitmap);
        scale_frames(tiles, animations);
        if (tiles.empty()) tiles.emplace_back();
        Tileset& tileset = art_->vram().add_tileset(std::move(tiles), std::move(animations));
        tileset.name = stem_of(root.document().path());
        if (as_read) for_objects_ = &tileset;
        return tileset;
    });
}

Tileset& Tilesets::finish(const Node& root) { return add_to_vram(root, cell_ != Size{}); }

Tileset& Tilesets::for_objects(const Node& root) {
    return for_objects_ != nullptr ? *for_objects_ : add_to_vram(root, false);
}

}  // namespace hblank::assets
