#include "ppu/effect_runner.hpp"

#include <utility>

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

}  // namespace

void EffectRunner::make_room(std::size_t bindings) { saved_.reserve(bindings); }

void EffectRunner::apply(const EffectBinding& binding, const Vram& vram) {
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
