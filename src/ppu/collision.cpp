#include "hblank/collision.hpp"

#include <algorithm>

#include "ppu/texels.hpp"

namespace hblank {
namespace {

/// The pixels of the screen, and of the margin round it, that a sprite may cover.
Rect live_area(const Sprite& sprite, const SpriteShape& shape) {
    constexpr int margin = SpriteShape::margin;
    return intersect(shape.reach,
                     {-margin, -margin, sprite.vram().width() + 2 * margin, sprite.vram().height() + 2 * margin});
}

template <class Test>
bool any_pixel(Rect area, Test test) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (test(Point{x, y})) return true;
        }
    }
    return false;
}

}  // namespace

bool touches(const Sprite& a, const Sprite& b) {
    if (!a.visible || !b.visible) return false;
    const SpriteShape shape_a(a);
    const SpriteShape shape_b(b);
    const Rect shared = intersect(live_area(a, shape_a), shape_b.reach);
    return !shared.empty() && any_pixel(shared, [&](Point pixel) {
        return sprite_texel(a, shape_a, pixel) && sprite_texel(b, shape_b, pixel);
    });
}

bool touches(const Sprite& sprite, const Plane& plane) {
    if (!sprite.visible) return false;
    const SpriteShape shape(sprite);
    return any_pixel(live_area(sprite, shape), [&](Point pixel) {
        bool found = false;
        if (sprite_texel(sprite, shape, pixel)) {
            for_each_texel(plane, far_position(plane, pixel), [&](const Texel&, bool) { found = true; });
        }
        return found;
    });
}

std::span<const Contact> Collisions::among(Vram& vram) {
    boxes_.clear();
    contacts_.clear();
    for (Sprite& sprite : vram.sprites()) add_box(sprite, false);
    sweep(false);
    return sorted_contacts();
}

std::span<const Contact> Collisions::between(std::span<Sprite* const> first, std::span<Sprite* const> second) {
    boxes_.clear();
    contacts_.clear();
    for (Sprite* sprite : first) add_box(*sprite, false);
    const std::size_t split = boxes_.size();
    for (Sprite* sprite : second) add_box(*sprite, true);

    // Against a handful, such as one ship, testing every pair is quicker than sorting.
    constexpr std::size_t handful = 16;
    if (std::min(split, boxes_.size() - split) > handful) {
        sweep(true);
    } else {
        for (const Box& a : std::span(boxes_).first(split)) {
            for (const Box& b : std::span(boxes_).subspan(split)) test(a, b);
        }
    }
    return sorted_contacts();
}

void Collisions::add_box(Sprite& sprite, bool second) {
    if (!sprite.visible) return;
    const Rect area = live_area(sprite, SpriteShape(sprite));
    if (!area.empty()) boxes_.push_back({area, &sprite, second});
}

inline void Collisions::test(const Box& a, const Box& b) {
    if (intersect(a.bounds, b.bounds).empty() || a.sprite == b.sprite || !touches(*a.sprite, *b.sprite)) return;
    const bool swapped = std::pair(b.second, b.sprite->id()) < std::pair(a.second, a.sprite->id());
    contacts_.push_back(swapped ? Contact{b.sprite, a.sprite} : Contact{a.sprite, b.sprite});
}

void Collisions::sweep(bool two_groups) {
    std::ranges::sort(boxes_, {}, [](const Box& box) { return box.bounds.x; });
    for (auto a = boxes_.begin(); a != boxes_.end(); ++a) {
        for (auto b = a + 1; b != boxes_.end() && b->bounds.x < a->bounds.right(); ++b) {
            if (!two_groups || a->second != b->second) test(*a, *b);
        }
    }
}

std::span<const Contact> Collisions::sorted_contacts() {
    std::ranges::sort(contacts_, {},
                      [](const Contact& contact) { return std::pair(contact.a->id(), contact.b->id()); });
    return contacts_;
}

}  // namespace hblank
