#include "hblank/sprite.hpp"

#include "hblank/vram.hpp"
#include "ppu/fields.hpp"
#include "ppu/mapping.hpp"

namespace hblank {

Sprite::Sprite(const Slot& slot, Tileset& art, int first_tile)
    : VideoObject(slot), tileset(this, &art), tile(this, first_tile) {
    check_range("tile", first_tile, art.count());
}

void Sprite::announce_field(const void* field, const void* value, bool builds_on) {
    int index = 0;
    for (const Field<Sprite>& each : fields<Sprite>()) {
        if (each.address(*this) == field) {
            announce(index, each.encode(field), each.encode(value), builds_on);
            return;
        }
        ++index;
    }
}

const Tileset& Sprite::art() const {
    if (tileset.get() == nullptr) fail("it has no tileset");
    return *tileset.get();
}

const Animation* Sprite::playing() const {
    if (animation < 0) return nullptr;
    check_range("animation", animation, static_cast<int>(art().animations().size()));
    return &art().animations()[animation];
}

void Sprite::center_pivot() {
    pivot_x = size().width / 2.0;
    pivot_y = size().height / 2.0;
}

void Sprite::play(std::string_view animation_name) {
    const int wanted = art().find_animation(animation_name);
    if (animation == wanted && !finished()) return;
    animation = wanted;
    animation_start = vram().frame();
}

bool Sprite::finished() const {
    const Animation* current = playing();
    const std::int64_t frames = std::int64_t{vram().frame()} - animation_start;
    return current != nullptr && !current->loops && frames * 1000 / frames_per_second >= current->milliseconds();
}

int Sprite::shown_tile() const {
    if (const Animation* current = playing()) return current->tile_at(std::int64_t{vram().frame()} - animation_start);
    check_range("tile", tile, art().count());
    return art().tiles()[tile].animation < 0 ? tile.get() : art().shown(tile, vram().frame());
}

Size Sprite::size() const {
    const Rect area = art().tile(shown_tile()).area;
    return {area.width, area.height};
}

Rect Sprite::bounds() const { return SpriteShape(*this).bounds(); }

const Palette& Sprite::palette() const {
    if (palette_override.get() != nullptr) return *palette_override.get();
    const Bitmap* bitmap = art().tile(shown_tile()).bitmap;
    return bitmap == nullptr ? art().palette() : bitmap->palette();
}

}  // namespace hblank
