#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hblank/bank.hpp"
#include "hblank/object_layer.hpp"
#include "hblank/observer.hpp"
#include "hblank/plane.hpp"
#include "hblank/registers.hpp"
#include "hblank/sprite.hpp"

namespace hblank {

struct ScreenRegisters {
    Color backdrop = black;  ///< Behind everything. It may be transparent.
    bool show_sprites = true;
    Bitmap* blend_table = nullptr;  ///< For Blend::custom. See add_blend_table().

    // These act on the finished line, in this order, and leave its alpha alone.
    Fixed screen_mosaic = 1;      ///< The side of a block, which shows its top left pixel.
    Color screen_tint = white;    ///< Multiplies every colour. Its alpha is its strength.
    Fixed screen_brightness = 1;  ///< 0 is black, and 2 is white.
};

/// All that decides the picture: registers, video memory and the place of the beam.
/// Nothing can be added between a frame's first and last line.
class Vram : public ScreenRegisters {
public:
    Vram(const Vram&) = delete;
    Vram& operator=(const Vram&) = delete;

    Size screen_size() const { return screen_; }
    int width() const { return screen_.width; }
    int height() const { return screen_.height; }
    /// The frame being drawn or, in VBLANK, about to be.
    int frame() const { return frame_; }
    /// The line to be drawn next.
    int line() const { return line_; }
    /// False in VBLANK.
    bool in_frame() const { return in_frame_; }

    Palette& add_palette(std::span<const Color> colors);
    /// An indexed image brings a new palette with it, unless one is given to share.
    Bitmap& add_bitmap(const Image& image, Palette* palette = nullptr);
    Tileset& add_tileset(Bitmap& bitmap, const Grid& grid, std::vector<Animation> animations = {});
    Tileset& add_tileset(std::vector<Tile> tiles, std::vector<Animation> animations = {});
    /// One tileset that numbers the tiles of all these in turn, and shares their bitmaps.
    Tileset& join_tilesets(const std::vector<const Tileset*>& parts);
    /// `tiles` is empty, or one tile number for each cell, row by row.
    TileMap& add_map(Tileset& tileset, const MapLayout& layout, std::span<const int> tiles = {});
    /// By default, enough columns to cover the screen.
    ColumnOffsets& add_column_offsets(int column_width = 8, int count = 0);
    Displacement& add_displacement(Size size, std::span<const Displacement::Shift> shifts = {});
    /// Tabulates a function of one channel, from 0 to 255, for the register blend_table.
    Bitmap& add_blend_table(int (*combine)(int back, int front));
    /// In front of the planes so far. It takes its source's name unless given one.
    Plane& add_plane(Source& source, std::string name = {});
    Sprite& add_sprite(Tileset& tileset, int tile = 0);
    /// Of one or more sprites that are in no other layer. `size` is that of the picture that they make.
    ObjectLayer& add_object_layer(ObjectLayer::Members members, Size size);

    const Bank<Palette>& palettes() const { return palettes_; }
    Bank<Palette>& palettes() { return palettes_; }
    const Bank<Bitmap>& bitmaps() const { return bitmaps_; }
    Bank<Bitmap>& bitmaps() { return bitmaps_; }
    const Bank<Tileset>& tilesets() const { return tilesets_; }
    Bank<Tileset>& tilesets() { return tilesets_; }
    const Bank<TileMap>& maps() const { return maps_; }
    Bank<TileMap>& maps() { return maps_; }
    const Bank<ColumnOffsets>& column_offsets() const { return columns_; }
    Bank<ColumnOffsets>& column_offsets() { return columns_; }
    const Bank<Displacement>& displacements() const { return displacements_; }
    Bank<Displacement>& displacements() { return displacements_; }
    const Bank<Plane>& planes() const { return planes_; }
    Bank<Plane>& planes() { return planes_; }
    const Bank<Sprite>& sprites() const { return sprites_; }
    Bank<Sprite>& sprites() { return sprites_; }
    const Bank<ObjectLayer>& object_layers() const { return layers_; }
    Bank<ObjectLayer>& object_layers() { return layers_; }

    /// By its name, by `level/name`, or by its number as in "plane2". A name that no plane has, or that several
    /// have, is an Error that lists the choices.
    const Plane& find_plane(std::string_view name) const;
    Plane& find_plane(std::string_view name) { return const_cast<Plane&>(std::as_const(*this).find_plane(name)); }

    /// The scene that what is added now will end with, as VideoObject::scene() counts them.
    int adding_scene() const { return adding_scene_; }
    /// That scene's own count of frames. For 0, it is frame().
    int clock(int scene) const {
        return scene > 0 && scene <= std::ssize(scene_clocks_) ? scene_clocks_[scene - 1U] : frame_;
    }
    /// Makes art last at least as long as what is added now. For caches, which give one object to many.
    void share(VideoObject& art) const;

    // For debuggers.

    const std::vector<int>& scene_clocks() const { return scene_clocks_; }
    void set_scene_clocks(const std::vector<int>& clocks) { scene_clocks_ = clocks; }

    /// How many objects the device has. The screen counts as one.
    int object_count(Device device) const;
    /// Null for the screen.
    const VideoObject* object(Device device, int id) const;
    ValueLayout value_layout(Device device, int id) const;
    std::int64_t peek(const Address& address) const;
    /// Acts as any other write made at this moment would.
    void poke(const Address& address, std::int64_t value);
    /// From object_code(). Null for -1.
    const VideoObject* object(std::int64_t code) const;
    VideoObject* object(std::int64_t code) { return const_cast<VideoObject*>(std::as_const(*this).object(code)); }
    /// Adds a copy of each object that `original` has and this lacks, under the same id.
    void copy_new_objects(const Vram& original);

protected:
    explicit Vram(Size screen);
    ~Vram();

private:
    friend class VideoObject;
    friend class Ppu;
    friend class Renderer;
    friend class SceneStack;
    friend class SpritePool;

    template <class T, class... Arguments>
    T& add(Bank<T>& bank, Device device, int limit, Arguments&&... arguments);
    void erase_objects(int first_scene);
    void note_write(VideoObject& object, const Write& write);
    void save_object(VideoObject& object);
    void save_registers();
    void restore();
    static void watch_object(VideoObject& object) { object.watched_ = true; }
    void watch_all();
    void settle_changes();
    void check_vblank(const char* action) const;
    void check_own(const VideoObject& object) const;

    Size screen_;
    int frame_ = 0;
    int line_ = 0;
    bool in_frame_ = false;
    bool in_game_code_ = false;  ///< False again while an observer hears of what that code does.
    Observer* observer_ = nullptr;
    int adding_scene_ = 0;
    std::vector<int> scene_clocks_;

    Bank<Palette> palettes_;
    Bank<Bitmap> bitmaps_;
    Bank<Tileset> tilesets_;
    Bank<TileMap> maps_;
    Bank<ColumnOffsets> columns_;
    Bank<Displacement> displacements_;
    Bank<Plane> planes_;
    Bank<Sprite> sprites_;
    Bank<ObjectLayer> layers_;

    struct Journal;
    std::unique_ptr<Journal> journal_;
};

}  // namespace hblank
