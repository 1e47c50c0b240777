#include "app/overrides.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace hblank {

namespace {

struct ExtraScroll {
    static constexpr std::string_view name = "scroll";
    Position by;

    void apply(const EffectLine& /*at*/, PlaneRegisters& registers) const {
        registers.scroll_x += by.x;
        registers.scroll_y += by.y;
    }
};

/// What one name can hide.
struct Layer {
    std::string_view name;
    Plane* plane = nullptr;
    std::vector<Sprite*> sprites = {};
};

std::vector<Layer> layers_of(Rom& rom) {
    std::vector<Layer> layers;
    for (Plane& plane : rom.planes()) layers.push_back({plane.name, &plane});
    for (const Level& level : rom.levels()) {
        for (const MapLayer& layer : level.layers) {
            if (layer.objects.empty()) continue;
            layers.push_back({layer.name});
            for (const MapObject& object : layer.objects) {
                if (object.sprite != nullptr) layers.back().sprites.push_back(object.sprite);
            }
        }
    }
    return layers;
}

void hide_layers(Rom& rom, const std::vector<std::string>& names) {
    std::vector<Layer> layers = layers_of(rom);
    for (const std::string& name : names) {
        if (std::ranges::count(layers, name, &Layer::name) > 0) continue;
        throw Error("--hide-layer: " + no_such("layer", name, layers));
    }
    std::erase_if(layers, [&](const Layer& layer) { return std::ranges::count(names, layer.name) == 0; });
    rom.add_handler("--hide-layer", [layers](int) {
        for (const Layer& layer : layers) {
            if (layer.plane != nullptr) layer.plane->visible = false;
            for (Sprite* sprite : layer.sprites) sprite->visible = false;
        }
    });
}

}  // namespace

void override_scene(Rom& rom, const SourceOptions& options) {
    if (!options.hidden.empty()) hide_layers(rom, options.hidden);
    if (options.backdrop)
        rom.add_handler("--backdrop", [&rom, color = *options.backdrop](int) { rom.backdrop = color; });
    if (options.edge) {
        rom.add_handler("--edge", [&rom, edge = *options.edge](int) {
            for (Plane& plane : rom.planes()) plane.set_edge(edge);
        });
    }
    if (options.scroll) {
        const auto effect = std::make_shared<Running<ExtraScroll>>(ExtraScroll{*options.scroll});
        for (Plane& plane : rom.planes()) rom.bind_effect(plane, effect);
    }
    if (!options.no_parallax) return;
    for (Level& level : rom.levels()) {
        for (MapLayer& layer : level.layers) layer.parallax = {1, 1};
    }
}

}  // namespace hblank
