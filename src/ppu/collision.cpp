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

std::span<const Contact> Collisions::among(const Vram& vram) {
    boxes_.clear();
    for (Sprite& sprite : vram.sprites()) add_box(sprite, false);
    return sweep(false);
}

std::span<const Contact> Collisions::between(std::span<Sprite* const> first, std::span<Sprite* const> second) {
    boxes_.clear();
    for (Sprite* sprite : first) add_box(*sprite, false);
    for (Sprite* sprite : second) add_box(*sprite, true);
    return sweep(true);
}

void Collisions::add_box(Sprite& sprite, bool second) {
    if (!sprite.visible) return;
    const Rect area = live_area(sprite, SpriteShape(sprite));
    if (!area.empty()) boxes_.push_back({area, &sprite, second});
}

std::span<const Contact> Collisions::sweep(bool two_groups) {
    contacts_.clear();
    const auto test = [&](const Box& a, const Box& b) {
        if (intersect(a.bounds, b.bounds).empty() || a.sprite == b.sprite || !touches(*a.sprite, *b.sprite)) return;
        const bool swapped = two_groups ? a.second : b.sprite->id() < a.sprite->id();
        contacts_.push_back(swapped ? Contact{b.sprite, a.sprite} : Contact{a.sprite, b.sprite});
    };
    const auto split = std::ranges::find(boxes_, true, &Box::second);
    // Against a handful, such as one ship, testing every pair is quicker than sorting.
    constexpr int handful = 16;
    if (two_groups && std::min(split - boxes_.begin(), boxes_.end() - split) <= handful) {
        for (const Box& a : std::span(boxes_.begin(), split)) {
            for (const Box& b : std::span(split, boxes_.end())) test(a, b);
        }
    } else {
        std::ranges::sort(boxes_, {}, [](const Box& box) { return box.bounds.x; });
        for (auto a = boxes_.begin(); a != boxes_.end(); ++a) {
            for (auto b = a + 1; b != boxes_.end() && b->bounds.x < a->bounds.right(); ++b) {
                if (!two_groups || a->second != b->second) test(*a, *b);
            }
        }
    }
    std::ranges::sort(contacts_, {},
                      [](const Contact& contact) { return std::pair(contact.a->id(), contact.b->id()); });
    return contacts_;
}

}  // namespace hblank
