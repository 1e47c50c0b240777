#include "hblank/collision.hpp"

#include <algorithm>
#include <string>

#include "hblank/error.hpp"
#include "hblank/registers.hpp"
#include "ppu/texels.hpp"

namespace hblank {
namespace {

[[noreturn]] void refuse_pair(const VideoObject& a, const VideoObject& b, const std::string& cause) {
    const auto label = [](const VideoObject& object) {
        return std::string(device_name(object.device())) + " " + std::to_string(object.id());
    };
    throw Error("cannot tell whether " + label(a) + " touches " + label(b) + ": " + cause);
}

void check_same_ppu(const VideoObject& a, const VideoObject& b) {
    if (&a.vram() != &b.vram()) refuse_pair(a, b, "they belong to different PPUs");
}

/// The sprite's box, or an Error if the horizon has cut it.
FarRect whole_box(const Sprite& sprite, const SpriteShape& shape) {
    if (shape.transformed &&
        std::max({-shape.box.left, -shape.box.top, shape.box.right, shape.box.bottom}) >= horizon) {
        throw Error("sprite " + std::to_string(sprite.id()) + " cannot collide: its pivot and scale put it more than " +
                    std::to_string(horizon) + " pixels from the screen");
    }
    return shape.box;
}

/// How many steps a raw position can take before it leaves its pixel of art, up to `most`.
std::int64_t steps_in_pixel(std::int64_t position, std::int64_t step, std::int64_t most) {
    if (step == 0) return most;
    const int fraction = wrap(position, Fixed::one);
    return std::min(most, (step > 0 ? (Fixed::one - 1 - fraction) / step : fraction / -step) + 1);
}

/// 0 if the sprite has art at the pixel. Otherwise, how many pixels from there rightwards are sure to be clear.
std::int64_t clear_run(const SpriteShape& shape, FarPoint pixel) {
    if (sprite_texel(shape, pixel)) return 0;
    if (!shape.transformed) return 1;
    const Ray ray = shape.ray(pixel);
    const std::int64_t rest_of_strip = SpriteShape::strip_start(pixel.x) + SpriteShape::strip_width - pixel.x;
    return steps_in_pixel(ray.u, ray.du, steps_in_pixel(ray.v, ray.dv, rest_of_strip));
}

/// Searches the area for a pixel where `gap` is 0. Any other `gap` is the number of pixels to pass over.
template <class Gap>
bool meet_in(const FarRect& area, const VideoObject& a, const VideoObject& b, Gap gap) {
    if (area.empty()) return false;
    int steps = 0;
    for (std::int64_t y = area.top; y < area.bottom; ++y) {
        for (std::int64_t x = area.left; x < area.right;) {
            const std::int64_t apart = gap(FarPoint{x, y});
            if (apart == 0) return true;
            x += apart;
            if (++steps > limits::collision_steps) {
                refuse_pair(a, b,
                            "they overlap too widely; the limit is " + std::to_string(limits::collision_steps) +
                                " pixels compared");
            }
        }
    }
    return false;
}

}  // namespace

bool touches(const Sprite& a, const Sprite& b) {
    check_same_ppu(a, b);
    if (!a.visible || !b.visible) return false;
    const SpriteShape shape_a(a);
    const SpriteShape shape_b(b);
    return meet_in(whole_box(a, shape_a).within(whole_box(b, shape_b)), a, b, [&](FarPoint pixel) {
        const std::int64_t run = clear_run(shape_a, pixel);
        return run > 0 ? run : clear_run(shape_b, pixel);
    });
}

bool touches(const Sprite& sprite, const Plane& plane) {
    check_same_ppu(sprite, plane);
    check_objects(plane);
    if (!sprite.visible || plane.source == nullptr) return false;
    const SpriteShape shape(sprite);
    return meet_in(whole_box(sprite, shape), sprite, plane, [&](FarPoint pixel) {
        if (const std::int64_t run = clear_run(shape, pixel); run > 0) return run;
        std::int64_t apart = 1;
        for_each_texel(plane, far_position(plane, pixel), [&](const Texel&, bool) { apart = 0; });
        return apart;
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
    const auto add_boxes = [&](std::span<Sprite* const> group, bool is_second) {
        for (Sprite* sprite : group) {
            if (sprite == nullptr) throw Error("Collisions::between was given a null sprite");
            check_same_ppu(*(first.empty() ? second : first).front(), *sprite);
            add_box(*sprite, is_second);
        }
    };
    add_boxes(first, false);
    const std::size_t split = boxes_.size();
    add_boxes(second, true);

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
    const FarRect box = whole_box(sprite, SpriteShape(sprite));
    if (!box.empty()) boxes_.push_back({box.left, box.top, box.right, box.bottom, &sprite, second});
}

inline void Collisions::test(const Box& a, const Box& b) {
    const bool apart = FarRect{a.left, a.top, a.right, a.bottom}.within({b.left, b.top, b.right, b.bottom}).empty();
    if (apart || a.sprite == b.sprite || !touches(*a.sprite, *b.sprite)) return;
    const bool swapped = std::pair(b.second, b.sprite->id()) < std::pair(a.second, a.sprite->id());
    contacts_.push_back(swapped ? Contact{b.sprite, a.sprite} : Contact{a.sprite, b.sprite});
}

void Collisions::sweep(bool two_groups) {
    std::ranges::sort(boxes_, {}, &Box::left);
    for (auto a = boxes_.begin(); a != boxes_.end(); ++a) {
        for (auto b = a + 1; b != boxes_.end() && b->left < a->right; ++b) {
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
