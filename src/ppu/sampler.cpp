#include "hblank/sampler.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "ppu/blend_table.hpp"
#include "ppu/layers.hpp"
#include "ppu/mapping.hpp"
#include "ppu/order.hpp"
#include "ppu/screen_look.hpp"
#include "ppu/texels.hpp"

namespace hblank {
namespace {

/// Builds up one pixel from the back, and keeps its fragments if given a list for them.
class PixelBuilder {
public:
    PixelBuilder(const Vram& vram, Point pixel, std::vector<Fragment>* fragments)
        : vram_(vram), pixel_(pixel), color_(vram.backdrop), fragments_(fragments) {
        note({.texel = {.color = color_, .position = pixel}, .shaded = color_, .result = color_});
    }

    Color color() const { return color_; }

    void add_plane(const Plane& plane, bool priority) {
        if (!plane.visible || !plane.lines.contains(pixel_.y) || plane.source == nullptr) return;
        check_objects(plane);
        if (!windows_show(plane, pixel_.x, pixel_.y)) {
            if (!priority)
                add(plane, {.color = plane.window_color, .position = pixel_}, white, plane.window_blend, true);
            return;
        }
        // Overlapping tiles are first merged with each other, so that the blend mode acts once.
        const Color behind = color_;
        Color merged = transparent;
        for_each_texel(plane, far_position(plane, {pixel_.x, pixel_.y}), [&](const Texel& texel, bool has_priority) {
            const Color shaded = multiply(texel.color, shade_of(plane.tint, plane.opacity));
            if (has_priority != priority || shaded.a == 0) return;
            merged = blend(merged, shaded);
            color_ = blend_on(vram_, behind, merged, plane.blend);
            note({&plane, false, texel, shaded, plane.blend, color_});
        });
    }

    void add(const VideoObject& owner, const Texel& texel, Color shade, Blend mode, bool window_fill = false) {
        const Color shaded = multiply(texel.color, shade);
        if (shaded.a == 0) return;
        color_ = blend_on(vram_, color_, shaded, mode);
        note({&owner, window_fill, texel, shaded, mode, color_});
    }

    void finish(const ScreenLook& look) {
        if (look.mosaic == 1 && !look.changes_colors()) return;
        const Texel before{.color = color_, .position = pixel_};
        color_ = look.apply(color_);
        note({.texel = before, .shaded = color_, .result = color_, .screen_wide = true});
    }

private:
    void note(const Fragment& fragment) {
        if (fragments_ != nullptr) fragments_->push_back(fragment);
    }

    const Vram& vram_;
    Point pixel_;
    Color color_;
    std::vector<Fragment>* fragments_;
};

struct SpriteTexel {
    const Sprite* sprite;
    Texel texel;
    Color shade;
    Blend blend;
    bool window_fill = false;
};

std::optional<SpriteTexel> sample_sprite(const Sprite& sprite, Point pixel) {
    const Color shade = shade_of(sprite.tint, sprite.opacity.get());
    const ObjectLayer* layer = sprite.layer();
    if (layer == nullptr || !layer->bent) {
        const auto texel = texel_at(sprite, pixel.x, pixel.y);
        return texel ? std::optional(SpriteTexel{&sprite, *texel, shade, sprite.blend}) : std::nullopt;
    }
    if (!shows_on(*layer, pixel.y)) return {};
    if (!windows_show(*layer, pixel.x, pixel.y)) {
        // The window's colour takes the place of the layer's first sprite.
        if (sprite.id() != layer->members().first) return {};
        return SpriteTexel{
            &sprite, {.color = layer->window_color, .position = pixel}, white, layer->window_blend, true};
    }
    if (!sprite.visible) return {};
    SpriteShape shape(sprite);
    // The mask stays on the lines of the screen.
    if (std::exchange(shape.mask, {0, -1}).contains(pixel.y)) return {};
    if (layer->palette_override != nullptr) shape.palette_override = layer->palette_override;
    const auto texel = sprite_texel(shape, unbent_pixel(*layer, pixel));
    if (!texel) return {};
    return SpriteTexel{&sprite, *texel, shade_within(*layer, shade), blend_within(*layer, sprite.blend)};
}

std::vector<SpriteTexel> sprites_from_the_back(const Vram& vram, Point pixel) {
    std::vector<SpriteTexel> found;
    if (!vram.show_sprites) return found;
    for (const Sprite& sprite : vram.sprites()) {
        if (const auto texel = sample_sprite(sprite, pixel)) found.push_back(*texel);
    }
    std::ranges::sort(found, {}, [](const SpriteTexel& each) { return place_of(*each.sprite); });
    return found;
}

Color build_pixel(const Vram& vram, Point on_screen, std::vector<Fragment>* fragments) {
    const ScreenLook look(vram);
    const Point pixel = look.block_of(on_screen);
    PixelBuilder builder(vram, pixel, fragments);
    std::vector<Place> planes;
    list_plane_places(vram, planes);
    auto next = planes.begin();
    const auto add_planes_up_to = [&](auto end) {
        for (; next != end; ++next) builder.add_plane(vram.planes()[next->id], next->priority);
    };
    for (const auto& [sprite, texel, shade, mode, window_fill] : sprites_from_the_back(vram, pixel)) {
        add_planes_up_to(std::ranges::lower_bound(planes, place_of(*sprite)));
        builder.add(*sprite, texel, shade, mode, window_fill);
    }
    add_planes_up_to(planes.end());
    builder.finish(look);
    return builder.color();
}

}  // namespace

Color sample_pixel(const Vram& vram, int x, int line) { return build_pixel(vram, {x, line}, nullptr); }

std::vector<Fragment> explain_pixel(const Vram& vram, int x, int line) {
    std::vector<Fragment> fragments;
    build_pixel(vram, {x, line}, &fragments);
    return fragments;
}

Point plane_position(const PlaneRegisters& plane, int x, int line) {
    const auto narrow = [](std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>(value, INT_MIN, INT_MAX));
    };
    const FarPoint position = far_position(plane, {x, line});
    return {narrow(position.x), narrow(position.y)};
}

std::optional<Texel> texel_at(const Plane& plane, Point position) {
    check_objects(plane);
    std::optional<Texel> front;
    bool front_has_priority = false;
    for_each_texel(plane, {position.x, position.y}, [&](const Texel& texel, bool priority) {
        if (front_has_priority && !priority) return;
        front = texel;
        front_has_priority = priority;
    });
    return front;
}

Cell cell_at(const Plane& plane, Point position) {
    check_objects(plane);
    const TileMap& map = plane.map();
    const Point inside = within_edges(plane, {position.x, position.y});
    return map.cell(floor_divide(inside.x, map.layout().cell.width), floor_divide(inside.y, map.layout().cell.height));
}

std::optional<Texel> texel_at(const Sprite& sprite, int x, int line) {
    return sprite.visible ? sprite_texel(SpriteShape(sprite), {x, line}) : std::nullopt;
}

}  // namespace hblank
