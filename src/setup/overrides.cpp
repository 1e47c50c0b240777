#include "setup/overrides.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "ppu/layers.hpp"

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

void hide(const std::vector<VideoObject*>& objects) {
    for (VideoObject* object : objects) {
        if (object->device() == Device::plane) static_cast<Plane*>(object)->visible = false;
        if (object->device() == Device::sprite) static_cast<Sprite*>(object)->visible = false;
    }
}

/// A map's layer may have nothing to draw, such as one of shapes.
std::vector<VideoObject*> objects_to_hide(Rom& rom, const std::string& name) {
    try {
        return find_layer(rom, name);
    } catch (const Error&) {
        for (const Level& level : rom.levels()) {
            const auto is_named = [&](const MapLayer& layer) { return names_layer(name, level.name, layer.path); };
            if (std::ranges::any_of(level.layers, is_named)) return {};
        }
        throw;
    }
}

void set_edges(Rom& rom, Edge edge) {
    for (Plane& plane : rom.planes()) {
        if (plane.level.empty()) plane.set_edge(edge);
    }
    for (Level& level : rom.levels()) level.set_edge(edge);
}

void add_scroll(Rom& rom, Position scroll) {
    const auto effect = std::make_shared<Running<ExtraScroll>>(ExtraScroll{scroll});
    for (Plane& plane : rom.planes()) rom.bind_effect(plane, effect);
}

}  // namespace

void apply_overrides(Console& console, const SourceOptions& options, bool is_art) {
    Rom& rom = console.rom();
    const auto impose = [&](const char* option, const std::function<void()>& write) {
        if (is_art) return write();
        rom.add_handler(option, [write](int) { write(); });
    };
    for (const std::string& name : options.hidden) {
        const auto objects = failing_in("--hide-layer", [&] { return objects_to_hide(rom, name); });
        impose("--hide-layer", [objects] { hide(objects); });
    }
    if (options.backdrop) impose("--backdrop", [&rom, color = *options.backdrop] { rom.backdrop = color; });
    if (options.edge) impose("--edge", [&rom, edge = *options.edge] { set_edges(rom, edge); });
    if (options.scroll && !is_art) add_scroll(rom, *options.scroll);
    for (const std::string& effect : options.effects) failing_in("--effect", [&] { console.add_effect(effect); });
}

}  // namespace hblank
