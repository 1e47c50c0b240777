#include "ppu/render/sprite_list.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hblank {
namespace {

bool is_compact(const SpriteShape& shape) {
    constexpr int most = 40;
    const auto [xx, xy, yx, yy] = shape.projection.linear;
    return std::max(shape.box.right - shape.box.left, shape.box.bottom - shape.box.top) <= most &&
           std::abs(xx) + std::abs(xy) + std::abs(yx) + std::abs(yy) <= most;
}

}  // namespace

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
        plan.slant.projection = shape.projection;
        plan.slant.aim(static_cast<int>(shape.ray_start(0)), plan.area.x);
    } else {
        plan.surface.move_origin(static_cast<int>(shown.left - shape.box.left),
                                 static_cast<int>(shown.top - shape.box.top));
    }
    const bool simple = plan.style.plain() && plan.mask.first > plan.mask.last;
    plan.direct = simple && !shape.transformed && !shape.flip_x ? plan.tables : nullptr;
    plan.compact = simple && shape.transformed && is_compact(shape);
}

void Slant::aim(int anchor, int left) {
    ready_line = -1;
    const double dx = anchor + 0.5 - projection.x;
    u = projection.u + projection.linear.xx * dx;
    v = projection.v + projection.linear.yx * dx;
    lead = Ray{-1, -1, Fixed(projection.linear.xx).raw(), Fixed(projection.linear.yx).raw()}.from(left - anchor);
}

SpritePlan::Crossing SpritePlan::crossing(int line) const {
    if (mask.contains(line)) return {};
    if (!transformed) return {{.v = (line - area.y) * Fixed::one}, {area.x, area.right()}};
    const Ray ray = slant.ray(line);
    double first = 0;
    double last = area.width;
    // Edges are put between two raw values, so that no rounding here can take a pixel across one.
    const auto keep_within = [&](std::int64_t start, std::int64_t step, int size) {
        const double pixels_a_unit = step == 0 ? 0x1p60 : 1 / static_cast<double>(step);
        const double one_edge = (-0.5 - static_cast<double>(start)) * pixels_a_unit + 1;
        const double other_edge = (static_cast<double>(size * Fixed::one - start) - 0.5) * pixels_a_unit + 1;
        first = std::max(first, std::min(one_edge, other_edge));
        last = std::min(last, std::max(one_edge, other_edge));
    };
    keep_within(ray.u, ray.du, surface.size.width);
    keep_within(ray.v, ray.dv, surface.size.height);
    if (first >= last) return {};
    const auto skipped = static_cast<int>(first);
    return {ray.from(skipped), {area.x + skipped, area.x + static_cast<int>(last)}};
}

void SpriteList::rebuild(const Vram& vram, const Surfaces& art) {
    for (int id = count(); id < vram.sprites().count(); ++id) listed_.push_back(id);
    ranked_.resize(count());
    plans_.resize(count());
    places_.resize(count());
    slot_.resize(count());
    rank_.resize(count());
    order_.resize(count());
    words_ = (count() + 63) / 64;
    line_ = vram.line();
    reranked_ = false;
    active_.assign(words_, 0);
    by_rank_.resize(words_);
    toggles_.assign(static_cast<std::size_t>(words_) * (vram.height() + 1), 0);

    for (const Sprite& sprite : vram.sprites()) {
        plan(sprite, art);
        places_[sprite.id()] = place_of(sprite);
    }
    const auto is_behind = [this](int a, int b) { return places_[a] < places_[b]; };
    if (!std::is_sorted(listed_.begin(), listed_.end(), is_behind))
        std::sort(listed_.begin(), listed_.end(), is_behind);
    for (int slot = 0; slot < count(); ++slot) {
        const int id = listed_[slot];
        slot_[id] = rank_[slot] = order_[slot] = slot;
        ranked_[slot] = &plans_[id];
        toggle(id);
    }
}

void SpriteList::update(const Sprite& sprite, const Surfaces& art) {
    const int id = sprite.id();
    toggle(id);
    plan(sprite, art);
    toggle(id);
    const Place place = place_of(sprite);
    if (std::exchange(places_[id], place) != place) rerank(id);
}

inline void SpriteList::plan(const Sprite& sprite, const Surfaces& art) {
    plan_sprite(plans_[sprite.id()], sprite, art, {0, 0, sprite.vram().width(), sprite.vram().height()});
}

/// Puts a sprite on its lines, or takes it off them again.
inline void SpriteList::toggle(int id) {
    const Rect area = plans_[id].area;
    if (area.empty()) return;
    const int word = slot_[id] / 64;
    const std::uint64_t bit = std::uint64_t{1} << (slot_[id] % 64);
    active_[word] ^= area.y <= line_ && line_ < area.bottom() ? bit : 0;
    toggles_[area.y * words_ + word] ^= bit;
    toggles_[area.bottom() * words_ + word] ^= bit;
}

void SpriteList::rerank(int id) {
    const int from = rank_of(id);
    order_.erase(order_.begin() + from);
    ranked_.erase(ranked_.begin() + from);
    const int to = count_behind(places_[id]);
    order_.insert(order_.begin() + to, slot_[id]);
    ranked_.insert(ranked_.begin() + to, &plans_[id]);
    for (int rank = std::min(from, to), last = std::max(from, to); rank <= last; ++rank) rank_[order_[rank]] = rank;
    reranked_ |= from != to;
    count_behind();
}

void SpriteList::rank_active() {
    std::ranges::fill(by_rank_, 0);
    for_each_bit(active_, [this](int slot) {
        const auto rank = static_cast<unsigned>(rank_[slot]);
        by_rank_[rank / 64] |= std::uint64_t{1} << (rank % 64);
    });
}

int SpriteList::count_behind(const Place& place) const {
    const auto is_behind = [&](int slot) { return places_[listed_[slot]] < place; };
    return static_cast<int>(std::partition_point(order_.begin(), order_.end(), is_behind) - order_.begin());
}

void SpriteList::count_behind() {
    behind_.clear();
    for (const Place& plane : planes_) behind_.push_back(count_behind(plane));
}

}  // namespace hblank
