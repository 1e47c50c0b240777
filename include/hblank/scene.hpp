#pragma once

#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "hblank/rom.hpp"

namespace hblank {

/// A part of a game, such as its title or a stage: derive from it as from a Rom, and start it with go_to() or push().
/// Whatever is added while its code runs is erased when it ends, so keep the references as its own members.
class Scene : public GameCode {
public:
    /// An Error unless go_to() or push() is making it.
    Scene();
    virtual ~Scene() = default;

    /// Once a frame, after the ROM's, unless another scene lies over this one.
    virtual void on_vblank() {}
    /// Just before each line is drawn, even under another scene.
    virtual void on_hblank(int /*line*/) {}

    /// The frames that this scene has run. It stands still under another, and so do its animations and effects.
    int frame() const { return own_rom_->clock(number_); }
    int line() const { return own_rom_->line(); }
    int width() const { return own_rom_->width(); }
    int height() const { return own_rom_->height(); }
    Size screen_size() const { return own_rom_->screen_size(); }
    /// The backdrop, brightness and so on. They are the whole game's, and stay as a scene leaves them.
    ScreenRegisters& screen() const { return *own_rom_; }

    /// The game, for what outlasts a scene: `rom<Game>().score`. An Error if it is not a T.
    template <class T = Rom>
    T& rom() const {
        T* game = dynamic_cast<T*>(own_rom_);
        if (game == nullptr) throw Error("this scene's ROM is not a " + detail::type_name(typeid(T)));
        return *game;
    }
    /// So that `*this` serves wherever a PPU is wanted, as in `Text hud{*this}`.
    operator Rom&() const { return *own_rom_; }

    using GameCode::add_effect;
    using GameCode::add_plane;
    using GameCode::add_sprite;
    using GameCode::bind_effect;

    // These are the PPU's.

    Plane& add_plane(Source& source, std::string name = {}) { return own_rom_->add_plane(source, std::move(name)); }
    Sprite& add_sprite(Tileset& tileset, int tile = 0) { return own_rom_->add_sprite(tileset, tile); }
    Palette& add_palette(std::span<const Color> colors) { return own_rom_->add_palette(colors); }
    Bitmap& add_bitmap(const Image& image, Palette* palette = nullptr) { return own_rom_->add_bitmap(image, palette); }
    Tileset& add_tileset(Bitmap& bitmap, const Grid& grid, std::vector<Animation> animations = {}) {
        return own_rom_->add_tileset(bitmap, grid, std::move(animations));
    }
    Tileset& add_tileset(std::vector<Tile> tiles, std::vector<Animation> animations = {}) {
        return own_rom_->add_tileset(std::move(tiles), std::move(animations));
    }
    TileMap& add_map(Tileset& tileset, const MapLayout& layout, std::span<const int> tiles = {}) {
        return own_rom_->add_map(tileset, layout, tiles);
    }
    ColumnOffsets& add_column_offsets(int column_width = 8, int count = 0) {
        return own_rom_->add_column_offsets(column_width, count);
    }
    Displacement& add_displacement(Size size, std::span<const Displacement::Shift> shifts = {}) {
        return own_rom_->add_displacement(size, shifts);
    }
    Bitmap& add_blend_table(int (*combine)(int back, int front)) { return own_rom_->add_blend_table(combine); }
    ObjectLayer& add_object_layer(ObjectLayer::Members members, Size size) {
        return own_rom_->add_object_layer(members, size);
    }
    Handler& add_handler(std::string name, std::function<void(int line)> run, Lines lines = {},
                         CodePlace added_at = CodePlace::here()) {
        return own_rom_->add_handler(std::move(name), std::move(run), lines, added_at);
    }
    template <class E>
    Running<E>& add_effect(VideoObject& target, E settings) {
        return own_rom_->add_effect(target, std::move(settings));
    }
    void bind_effect(VideoObject& target, const Effect& effect) { own_rom_->bind_effect(target, effect); }
    void remove_effect(const Effect& effect) { own_rom_->remove_effect(effect); }

private:
    int number_;  ///< As VideoObject::scene().
};

}  // namespace hblank
