#include "setup/overrides.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/words.hpp"
#include "effects/catalog.hpp"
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
        if (find_name(rom.levels(), plane.level) < 0) plane.set_edge(edge);
    }
    for (Level& level : rom.levels()) level.set_edge(edge);
}

void add_scroll(Rom& rom, Position scroll) {
    const auto effect = std::make_shared<Running<ExtraScroll>>(ExtraScroll{scroll});
    for (Plane& plane : rom.planes()) rom.bind_effect(plane, effect);
}

/// The line of the parameter that the message is about, if a set-up file gave it one.
std::string place_in_effect(const SourceOptions& options, const std::string& effect, const std::string& message) {
    const EffectWords words = effect_words(effect);
    const std::string prefix = "effect " + effect + " ";
    for (const auto& setting : words.settings) {
        const std::string key = lower_case(setting.first);
        const auto place = options.places.find(prefix + key);
        const bool is_meant = message.starts_with(key == "plane" ? "no plane" : words.name + ": " + key);
        if (is_meant && place != options.places.end()) return place->second;
    }
    return options.full_place_of("effect", effect);
}

void add_effects(Console& console, const SourceOptions& options) {
    for (const std::string& effect : options.effects) {
        try {
            console.add_effect(effect);
        } catch (const Error& error) {
            throw Error(place_in_effect(options, effect, error.what()) + ": " + error.what());
        }
    }
}

using Impose = std::function<void(const char* option, const std::function<void()>& write)>;

void impose_options(Rom& rom, const SourceOptions& options, const Impose& impose) {
    for (const std::string& name : options.hidden) {
        const auto objects =
            failing_in(options.full_place_of("hide-layer", name), [&] { return objects_to_hide(rom, name); });
        impose("--hide-layer", [objects] { hide(objects); });
    }
    if (options.backdrop) impose("--backdrop", [&rom, color = *options.backdrop] { rom.backdrop = color; });
    if (options.edge) impose("--edge", [&rom, edge = *options.edge] { set_edges(rom, edge); });
}

}  // namespace

void write_options(Rom& rom, const SourceOptions& options) {
    impose_options(rom, options, [](const char* /*option*/, const std::function<void()>& write) { write(); });
}

void apply_overrides(Console& console, const SourceOptions& options, bool is_art) {
    if (!is_art) {
        Rom& rom = console.rom();
        impose_options(rom, options, [&](const char* option, const std::function<void()>& write) {
            rom.add_handler(option, [write](int) { write(); });
        });
        if (options.scroll) add_scroll(rom, *options.scroll);
    }
    add_effects(console, options);
}

}  // namespace hblank
