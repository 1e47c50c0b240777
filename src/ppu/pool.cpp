#include "hblank/pool.hpp"

#include <algorithm>

#include "hblank/collision.hpp"
#include "ppu/fields.hpp"
#include "ppu/scoped_value.hpp"

namespace hblank {

SpritePool::SpritePool(Vram& vram, Tileset& tileset, int count)
    : model_(&vram.add_sprite(tileset)), lifetime_(model_->lifetime()) {
    model_->name = tileset.name;
    model_->visible = false;
    model_->center_pivot();
    while (std::ssize(all_) < count) grow();
    std::ranges::reverse(free_);
}

Sprite& SpritePool::model() const {
    if (lifetime_.expired()) throw Error("this pool's sprites have ended with the scene that made it");
    return *model_;
}

void SpritePool::grow() {
    Vram& vram = model().vram();
    Tileset* const tileset = model_->tileset;
    if (tileset == nullptr) throw Error("a pool's model needs a tileset");
    const ScopedValue for_the_pools_scene(vram.adding_scene_, model_->scene());
    Sprite& sprite = vram.add_sprite(*tileset);
    sprite.visible = false;
    sprite.name = model_->name;
    all_.push_back(&sprite);
    free_.push_back(&sprite);
    spawned_.push_back(0);
    // So that a pool that has stopped growing never allocates.
    live_.reserve(all_.capacity());
    free_.reserve(all_.capacity());
}

Sprite& SpritePool::spawn(Fixed x, Fixed y) {
    const Sprite& start = model();
    if (start.vram().in_frame()) throw Error("cannot spawn a sprite in HBLANK; do it in VBLANK");
    if (free_.empty()) grow();
    Sprite& sprite = *live_.emplace_back(free_.back());
    free_.pop_back();
    spawned_[slot(sprite)] = ++spawns_;
    // Each register is written once, so that the debugger shows no write as lost.
    for (const Field<Sprite>& field : fields<Sprite>()) {
        const void* const which = field.address(sprite);
        if (which == &sprite.visible || which == &sprite.x || which == &sprite.y) continue;
        field.set(sprite, field.get(start), start.vram());
    }
    sprite.visible = true;
    sprite.move_to(x, y);
    sprite.name = start.name;
    return sprite;
}

void SpritePool::remove(Sprite& sprite) {
    if (model().vram().in_frame()) throw Error("cannot remove a sprite in HBLANK; do it in VBLANK");
    std::uint64_t& spawn = spawned_[slot(sprite)];
    if (spawn == 0) throw Error("that sprite has already been removed from its pool");
    live_.erase(live_.begin() + place_of(spawn));
    spawn = 0;
    sprite.visible = false;
    free_.push_back(&sprite);
}

std::ptrdiff_t SpritePool::place_of(std::uint64_t spawn) const {
    return std::ranges::lower_bound(live_, spawn, {}, [&](const Sprite* it) { return spawned_[slot(*it)]; }) -
           live_.begin();
}

void SpritePool::remove_if(const std::function<bool(Sprite&)>& test) {
    const std::uint64_t newest = spawns_;
    for (std::ptrdiff_t at = 0; at < count();) {
        Sprite& sprite = *live_[at];
        const int own = slot(sprite);
        const std::uint64_t spawn = spawned_[own];
        if (spawn > newest) return;
        if (test(sprite) && spawned_[own] == spawn) remove(sprite);
        const bool in_place = at < count() && live_[at] == &sprite && spawned_[own] == spawn;
        at = in_place ? at + 1 : place_of(spawn + 1);
    }
}

void SpritePool::clear() {
    while (count() > 0) remove(*live_.back());
}

std::span<Sprite* const> SpritePool::sprites() const {
    model();
    return live_;
}

Sprite* SpritePool::touching(const Sprite& other) const {
    const auto found =
        std::ranges::find_if(sprites(), [&](const Sprite* it) { return it != &other && touches(*it, other); });
    return found == sprites().end() ? nullptr : *found;
}

int SpritePool::slot(const Sprite& sprite) const {
    // Those that were made together have ids in a row.
    const int guess = sprite.id() - model().id() - 1;
    if (guess >= 0 && guess < std::ssize(all_) && all_[guess] == &sprite) return guess;
    const auto found = std::ranges::lower_bound(all_, sprite.id(), {}, [](const Sprite* it) { return it->id(); });
    if (found == all_.end() || *found != &sprite) throw Error("that sprite is not one of this pool's");
    return static_cast<int>(found - all_.begin());
}

}  // namespace hblank
