#include "assets/level_look.hpp"

#include "base/arithmetic.hpp"
#include "hblank/vram.hpp"

namespace hblank::assets {
namespace {

template <class Field, class Covered, class Cover>
void cover_register(Field& field, Covered& value, const Cover& cover) {
    if (const decltype(value.own) now = field; now != value.written) value.own = now;
    field = value.written = cover(value.own);
}

}  // namespace

LevelLook::LevelLook(const std::vector<MapLayer>& layers) {
    const auto add = [this](auto* object) {
        if (object == nullptr) return;
        parts_.push_back({object, {object->visible, object->visible}, {object->tint, object->tint}});
    };
    for (const MapLayer& layer : layers) {
        add(layer.plane);
        for (const MapObject& object : layer.objects) add(object.sprite);
    }
    parts_in_frame_ = parts_;
}

template <class Visit>
void LevelLook::for_each_part(const Visit& visit) {
    if (parts_.empty()) return;
    const Vram& vram = parts_.front().object->vram();
    if (vram.in_frame() && frame_ != vram.frame()) parts_in_frame_ = parts_;
    frame_ = vram.in_frame() ? vram.frame() : -1;
    for (Part& part : vram.in_frame() ? parts_in_frame_ : parts_) {
        if (part.object->device() == Device::plane) {
            visit(static_cast<Plane&>(*part.object), part);
        } else {
            visit(static_cast<Sprite&>(*part.object), part);
        }
    }
}

void LevelLook::set_visible(bool visible) {
    for_each_part([&](auto& object, Part& part) {
        cover_register(object.visible, part.visible, [&](bool own) { return own && visible; });
    });
}

void LevelLook::set_tint(Color tint) {
    for_each_part([&](auto& object, Part& part) {
        cover_register(object.tint, part.tint, [&](Color own) { return multiply(own, tint); });
    });
}

}  // namespace hblank::assets
