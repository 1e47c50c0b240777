#include "ppu/effect_runner.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/indexing.hpp"
#include "ppu/layers.hpp"
#include "ppu/map_store.hpp"

namespace hblank {
namespace {

PlaneRegisters bendable_part(const Sprite& sprite) {
    return {.scroll_x = sprite.x.get(),
            .scroll_y = sprite.y.get(),
            .opacity = sprite.opacity.get(),
            .tint = sprite.tint,
            .edge_x = Edge::clear,
            .edge_y = Edge::clear,
            .visible = sprite.visible};
}

void write_back(Sprite& sprite, const PlaneRegisters& part) {
    sprite.move_to(part.scroll_x, part.scroll_y);
    sprite.opacity = part.opacity;
    sprite.tint = part.tint;
    sprite.visible = part.visible;
}

void write_changes(Palette& palette, const Palette::Colors& colors) {
    constexpr int run = 16;
    for (int first = 0; first < Palette::size; first += run) {
        if (std::memcmp(&colors[first], &palette.colors()[first], run * sizeof(Color)) == 0) continue;
        for (int i = first; i < first + run; ++i) {
            if (colors[i] != palette.colors()[i]) palette.set(i, colors[i]);
        }
    }
}

}  // namespace

Palette* palette_of(VideoObject& target) {
    if (target.device() == Device::layer) {
        auto& layer = static_cast<ObjectLayer&>(target);
        return layer.palette_override != nullptr ? layer.palette_override
                                                 : palette_of(target.vram().sprites()[layer.members().first]);
    }
    Bitmap* art = nullptr;
    if (target.device() == Device::sprite) {
        auto& sprite = static_cast<Sprite&>(target);
        if (sprite.palette_override.get() != nullptr || !has_tile(sprite)) return sprite.palette_override.get();
        art = sprite.tileset.get()->tile(sprite.shown_tile()).bitmap;
    } else {
        auto& plane = static_cast<Plane&>(target);
        if (plane.palette_override != nullptr || plane.source == nullptr) return plane.palette_override;
        if (plane.source->device() == Device::map)
            return const_cast<Palette*>(MapStore::of(plane.map()).traits().palette);
        art = &plane.bitmap();
    }
    return art != nullptr && art->indexed() ? &art->palette() : nullptr;
}

Palette* give_palette(VideoObject& target) {
    if (Palette* own = palette_of(target); own != nullptr || target.device() != Device::plane) return own;
    auto& plane = static_cast<Plane&>(target);
    if (plane.source == nullptr || plane.source->device() != Device::bitmap) return nullptr;
    Image image = plane.bitmap().image();
    if (!index_together({&image})) return nullptr;
    Bitmap& copy = plane.vram().add_bitmap(image);
    copy.name = copy.palette().name = plane.name;
    plane.source = &copy;
    return &copy.palette();
}

void EffectRunner::make_room(std::size_t bindings, bool one_more_recolors) {
    saved_.reserve(bindings);
    recoloring_ = std::min(recoloring_ + (one_more_recolors ? 1 : 0), bindings);
    if (saved_palettes_.capacity() < recoloring_) saved_palettes_.reserve(2 * recoloring_);
}

/// Once for each palette, however many of the effect's targets share it.
void EffectRunner::recolor(const EffectBinding& binding, const Vram& vram) {
    Palette* palette = palette_of(*binding.target);
    const auto is_done = [&](const SavedPalette& saved) {
        return saved.palette == palette && saved.effect == binding.effect.get();
    };
    if (palette == nullptr || std::ranges::any_of(saved_palettes_, is_done)) return;
    saved_palettes_.push_back({binding.effect.get(), palette, palette->colors()});
    Palette::Colors colors = palette->colors();
    binding.effect->run(vram.clock(binding.scene), vram.line(), vram.screen_size(), picture_size(*binding.target),
                        colors);
    write_changes(*palette, colors);
}

void EffectRunner::apply(const EffectBinding& binding, const Vram& vram) {
    if (binding.effect->recolors()) recolor(binding, vram);
    const auto run = [&](Size picture, PlaneRegisters& registers) {
        binding.effect->run(vram.clock(binding.scene), vram.line(), vram.screen_size(), picture, registers);
    };
    if (binding.target->device() == Device::plane) {
        auto& plane = static_cast<Plane&>(*binding.target);
        saved_.push_back({&plane, plane});
        run(plane.size(), plane);
        return;
    }
    if (binding.target->device() == Device::layer) {
        auto& layer = static_cast<ObjectLayer&>(*binding.target);
        saved_.push_back({&layer, layer, std::exchange(layer.bent, true)});
        run(layer.size(), layer);
        return;
    }
    auto& sprite = static_cast<Sprite&>(*binding.target);
    if (!binding.effect->bends_sprites()) {
        throw Error("the effect " + std::string(binding.effect->effect_name()) +
                    " needs a plane: a sprite has no matrix or windows");
    }
    if (!sprite.visible) return;
    const Rect box = sprite.bounds();
    PlaneRegisters view = bendable_part(sprite);
    saved_.push_back({&sprite, view});
    view.scroll_x = -box.x;
    view.scroll_y = -box.y;
    run({box.width, box.height}, view);
    view.scroll_x = sprite.x - (view.scroll_x + box.x);
    view.scroll_y = sprite.y - (view.scroll_y + box.y);
    write_back(sprite, view);
}

void EffectRunner::undo() {
    for (; !saved_palettes_.empty(); saved_palettes_.pop_back()) {
        write_changes(*saved_palettes_.back().palette, saved_palettes_.back().colors);
    }
    for (; !saved_.empty(); saved_.pop_back()) {
        const Saved& last = saved_.back();
        if (last.target->device() == Device::plane) {
            static_cast<PlaneRegisters&>(static_cast<Plane&>(*last.target)) = last.registers;
        } else if (last.target->device() == Device::layer) {
            auto& layer = static_cast<ObjectLayer&>(*last.target);
            static_cast<PlaneRegisters&>(layer) = last.registers;
            layer.bent = last.bent;
        } else {
            write_back(static_cast<Sprite&>(*last.target), last.registers);
        }
    }
}

}  // namespace hblank
