#include "ppu/render/sprite_list.hpp"

#include <algorithm>

namespace hblank {

void plan_sprite(SpritePlan& plan, const Sprite& sprite, const Surfaces& art, const FarRect& clip) {
    plan.area = {};
    if (!sprite.visible) return;
    const SpriteShape shape(sprite);
    const FarRect shown = shape.box.within(clip);
    plan.style = {shade_of(sprite.tint, sprite.opacity.get()), sprite.blend};
    if (shown.empty() || plan.style.shade.a == 0) return;
    const Palette* instead = shape.palette_override;
    const Bitmap& bitmap = *shape.tile->bitmap;

    plan.area = shown.narrowed();
    plan.tables = bitmap.indexed() ? &art.tables(instead != nullptr ? *instead : bitmap.palette()) : nullptr;
    plan.mask = shape.mask;
    plan.transformed = shape.transformed;
    plan.surface = Surface(bitmap, shape.tile->area).flipped(shape.flip_x, shape.flip_y, false);
    if (shape.transformed) {
        plan.anchor = static_cast<int>(shape.ray_start(0));
        plan.projection = shape.projection;
    } else {
        plan.surface.move_origin(static_cast<int>(shown.left - shape.box.left),
                                 static_cast<int>(shown.top - shape.box.top));
    }
    const bool direct = !shape.transformed && !shape.flip_x && plan.style.plain() && plan.mask.first > plan.mask.last;
    plan.direct = direct ? plan.tables : nullptr;
}

void SpriteList::rebuild(const Vram& vram, const Surfaces& art) {
    const Bank<Sprite>& sprites = vram.sprites();
    for (int id = count(); id < sprites.count(); ++id) order_.push_back({.id = id});
    rank_.resize(order_.size());
    plans_.resize(order_.size());
    ranked_.resize(order_.size());
    words_ = (count() + 63) / 64;
    line_ = vram.line();
    active_.assign(words_, 0);
    toggles_.assign(static_cast<std::size_t>(words_) * (vram.height() + 1), 0);

    for (const Sprite& sprite : sprites)
        plan_sprite(plans_[sprite.id()], sprite, art, {0, 0, vram.width(), vram.height()});
    for (Place& entry : order_) entry = place_of(sprites[entry.id]);
    if (!std::ranges::is_sorted(order_)) std::ranges::sort(order_);
    for (int rank = 0; rank < count(); ++rank) place(rank, order_[rank]);
}

void SpriteList::update(const Sprite& sprite, const Surfaces& art) {
    const Place entry = place_of(sprite);
    int rank = rank_[entry.id];
    const bool new_depth = entry != order_[rank];
    toggle(rank);
    plan_sprite(plans_[entry.id], sprite, art, {0, 0, sprite.vram().width(), sprite.vram().height()});
    for (; rank > 0 && entry < order_[rank - 1]; --rank) move(rank - 1, rank);
    for (; rank + 1 < count() && order_[rank + 1] < entry; ++rank) move(rank + 1, rank);
    place(rank, entry);
    if (new_depth) count_behind();
}

/// Puts a sprite on its lines, or takes it off them again.
inline void SpriteList::toggle(int rank) {
    const Rect area = ranked_[rank]->area;
    if (area.empty()) return;
    const std::uint64_t bit = std::uint64_t{1} << (rank % 64);
    if (area.y <= line_ && line_ < area.bottom()) active_[rank / 64] ^= bit;
    toggles_[area.y * words_ + rank / 64] ^= bit;
    toggles_[area.bottom() * words_ + rank / 64] ^= bit;
}

inline void SpriteList::place(int rank, Place entry) {
    order_[rank] = entry;
    ranked_[rank] = &plans_[entry.id];
    rank_[entry.id] = rank;
    toggle(rank);
}

inline void SpriteList::move(int from, int to) {
    toggle(from);
    place(to, order_[from]);
}

void SpriteList::count_behind() {
    behind_.clear();
    for (const Place& plane : planes_) {
        behind_.push_back(static_cast<int>(std::ranges::lower_bound(order_, plane) - order_.begin()));
    }
}

}  // namespace hblank
