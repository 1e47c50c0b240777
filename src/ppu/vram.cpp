#include "hblank/vram.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "hblank/error.hpp"
#include "hblank/registers.hpp"
#include "ppu/journal.hpp"
#include "ppu/object_names.hpp"
#include "ppu/scoped_value.hpp"

namespace hblank {

Vram::Vram(Size screen) : screen_(screen), journal_(std::make_unique<Journal>()) {}

Vram::~Vram() = default;

void Vram::check_vblank(const char* action) const {
    if (in_frame_) throw Error(std::string("cannot ") + action + " in HBLANK; do it at the start or in VBLANK");
}

void Vram::check_own(const VideoObject& object) const {
    if (&object.vram() != this) object.fail("it belongs to another PPU");
}

template <class T, class... Arguments>
T& Vram::add(Bank<T>& bank, Device device, int limit, Arguments&&... arguments) {
    const std::string kind(device_name(device));
    check_vblank(("add a " + kind).c_str());
    if (bank.count() >= limit) {
        throw Error("cannot add a " + kind + ": the limit is " + std::to_string(limit) +
                    ". Make them once, at the start, and use them again");
    }
    T& object = bank.add(std::make_unique<T>(Slot(*this, device, bank.count()), std::forward<Arguments>(arguments)...));
    object.scene_ = adding_scene_;
    object.tier = std::max(adding_scene_ - 1, 0);
    const ScopedValue not_the_game(in_game_code_, false);
    if (observer_ != nullptr) observer_->on_added(object);
    return object;
}

Palette& Vram::add_palette(std::span<const Color> colors) {
    return add(palettes_, Device::palette, limits::objects, colors);
}

Bitmap& Vram::add_bitmap(const Image& image, Palette* palette) {
    if (!image.indexed()) {
        palette = nullptr;
    } else if (palette == nullptr) {
        palette = &add_palette(image.palette);
    } else {
        check_own(*palette);
    }
    return add(bitmaps_, Device::bitmap, limits::objects, image, palette);
}

Tileset& Vram::add_tileset(Bitmap& bitmap, const Grid& grid, std::vector<Animation> animations) {
    Tileset& tileset = add_tileset(cut_tiles(bitmap, grid), std::move(animations));
    tileset.name = bitmap.name;
    return tileset;
}

Tileset& Vram::add_tileset(std::vector<Tile> tiles, std::vector<Animation> animations) {
    return add(tilesets_, Device::tileset, limits::objects, std::move(tiles), std::move(animations));
}

Tileset& Vram::join_tilesets(const std::vector<const Tileset*>& parts) {
    std::vector<Tile> tiles;
    std::vector<Animation> animations;
    for (const Tileset* part : parts) {
        if (part == nullptr) throw Error("cannot join a tileset that is null");
        check_own(*part);
        if (tiles.size() > limits::tiles) break;  // add_tileset() refuses them.
        const auto first_tile = static_cast<int>(tiles.size());
        for (Tile tile : part->tiles()) {
            if (tile.animation >= 0) tile.animation += static_cast<int>(animations.size());
            tiles.push_back(tile);
        }
        for (Animation animation : part->animations()) {
            for (AnimationStep& step : animation.steps) step.tile += first_tile;
            animations.push_back(std::move(animation));
        }
    }
    return add_tileset(std::move(tiles), std::move(animations));
}

TileMap& Vram::add_map(Tileset& tileset, const MapLayout& layout, std::span<const int> tiles) {
    check_own(tileset);
    return add(maps_, Device::map, limits::objects, tileset, layout, tiles);
}

ColumnOffsets& Vram::add_column_offsets(int column_width, int count) {
    if (count == 0 && column_width > 0) count = (width() - 1) / column_width + 1;
    return add(columns_, Device::columns, limits::objects, column_width, count);
}

Displacement& Vram::add_displacement(Size size, std::span<const Displacement::Shift> shifts) {
    return add(displacements_, Device::displacement, limits::objects, size, shifts);
}

Bitmap& Vram::add_blend_table(int (*combine)(int back, int front)) {
    if (combine == nullptr) throw Error("cannot make a blend table from a function that is null");
    Image table{.size = {256, 256}};
    for (int front = 0; front < 256; ++front) {
        table.palette.push_back(rgb(front, front, front));
        for (int back = 0; back < 256; ++back) {
            table.indices.push_back(static_cast<std::uint8_t>(std::clamp(combine(back, front), 0, 255)));
        }
    }
    return add_bitmap(table);
}

Plane& Vram::add_plane(Source& source, std::string name) {
    check_own(source);
    Plane& plane = add(planes_, Device::plane, limits::planes, source);
    plane.name = std::move(name);
    if (plane.name.empty()) plane.name = source.name;
    return plane;
}

Sprite& Vram::add_sprite(Tileset& tileset, int tile) {
    check_own(tileset);
    return add(sprites_, Device::sprite, limits::sprites, tileset, tile);
}

ObjectLayer& Vram::add_object_layer(ObjectLayer::Members members, Size size) {
    const auto [first, count] = members;
    bool free = first >= 0 && count > 0 && count <= sprites_.count() - first;
    for (int i = 0; free && i < count; ++i) free = sprites_[first + i].layer_ == nullptr;
    if (!free) throw Error("an object layer needs one or more sprites that are in no other layer");
    if (std::min(size.width, size.height) < 1) throw Error("an object layer needs a size of at least 1x1");
    ObjectLayer& layer = add(layers_, Device::layer, limits::sprites, members, size);
    int last_to_end = INT_MAX;
    for (int i = 0; i < count; ++i) {
        sprites_[first + i].layer_ = &layer;
        last_to_end = std::min(last_to_end, sprites_[first + i].scene());
    }
    layer.scene_ = std::max(layer.scene(), last_to_end);  // So that it is never left empty.
    return layer;
}

const Plane& Vram::find_plane(std::string_view name) const {
    ObjectNames names(*this);
    if (const auto found = names.find(std::array{Device::plane}, name)) return planes_[found->object];
    names.index();
    std::vector<std::string> choices;
    for (const Plane& plane : planes_) {
        if (!plane.name.empty()) choices.push_back(names.of(Device::plane, plane.id()));
    }
    throw Error(no_such("plane", name, choices));
}

}  // namespace hblank
