#include "hblank/sprite.hpp"

#include <algorithm>
#include <cmath>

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
    const auto [width, height] = size();
    pivot_x = width / 2.0;
    pivot_y = height / 2.0;
}

double Sprite::frames_played() const {
    const double since_start = std::max(static_cast<double>(clock()) - animation_start, 0.0);
    return animation_offset + (animation_paused ? 0 : since_start * animation_speed);
}

/// So that a change of speed counts from now.
void Sprite::mark_place() {
    animation_offset = frames_played();
    animation_start = clock();
}

void Sprite::play(std::string_view animation_name) {
    const int wanted = art().find_animation(animation_name);
    resume();
    if (animation == wanted && !finished()) return;
    animation = wanted;
    animation_start = clock();
    animation_offset = 0;
}

void Sprite::set_speed(double speed) {
    if (std::isnan(speed) || speed < 0) fail("the speed of an animation must be 0 or more");
    if (Fixed(speed).raw() == animation_speed.get().raw()) return;
    mark_place();
    animation_speed = speed;
}

void Sprite::pause() {
    if (animation_paused) return;
    mark_place();
    animation_paused = true;
}

void Sprite::resume() {
    if (!animation_paused) return;
    mark_place();
    animation_paused = false;
}

bool Sprite::finished() const {
    const Animation* current = playing();
    return current != nullptr && !current->loops &&
           std::floor(frames_played()) * 1000 / frames_per_second >= static_cast<double>(current->milliseconds());
}

int Sprite::shown_tile() const {
    if (const Animation* current = playing()) {
        return current->tile_at(static_cast<std::int64_t>(std::clamp(frames_played(), 0.0, 0x1p53)));
    }
    check_range("tile", tile, art().count());
    return art().tiles()[tile].animation < 0 ? tile.get() : art().shown(tile, clock());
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
