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

/// They may end with their scene before the handler that hides them does.
void hide(const std::vector<std::pair<VideoObject*, Lifetime>>& objects) {
    for (const auto& [object, lifetime] : objects) {
        if (lifetime.expired()) continue;
        if (object->device() == Device::plane) static_cast<Plane*>(object)->visible = false;
        if (object->device() == Device::sprite) static_cast<Sprite*>(object)->visible = false;
    }
}

std::vector<std::pair<VideoObject*, Lifetime>> objects_to_hide(Rom& rom, const std::string& name) {
    // A map's layer may have nothing to draw, such as one of shapes.
    const auto has_layer = [&](const Level& level) {
        return std::ranges::any_of(level.layers,
                                   [&](const MapLayer& it) { return names_layer(name, level.name, it.path); });
    };
    bool is_known = false;
    for (const Level& level : rom.levels()) is_known = is_known || has_layer(level);
    std::vector<std::pair<VideoObject*, Lifetime>> objects;
    for (VideoObject* each : find_layer(rom, name, is_known)) objects.emplace_back(each, each->lifetime());
    return objects;
}

void set_edges(Rom& rom, Edge edge) {
    for (Plane& plane : rom.planes()) {
        if (find_name(rom.levels(), plane.level) < 0) plane.set_edge(edge);
    }
    for (Level& level : rom.levels()) level.set_edge(edge);
}

void add_scroll(Rom& rom, Position scroll) {
    const auto effect = std::make_shared<Running<ExtraScroll>>(ExtraScroll{scroll});
    for (Plane& plane : rom.planes()) {
        if (plane.scene() >= rom.adding_scene()) rom.bind_effect(plane, effect);
    }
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

using Writer = std::function<void()>;

/// An option that writes to registers.
struct Imposed {
    const char* option;
    std::function<Writer()> find;  ///< Looks for what it is about, among the objects that there are now.
};

std::vector<Imposed> imposed_by(Rom& rom, const SourceOptions& options) {
    std::vector<Imposed> all;
    all.reserve(options.hidden.size());
    for (const std::string& name : options.hidden) {
        all.push_back({"--hide-layer", [&rom, name, place = options.full_place_of("hide-layer", name)]() -> Writer {
                           return [objects = failing_in(place, [&] { return objects_to_hide(rom, name); })] {
                               hide(objects);
                           };
                       }});
    }
    const auto always = [&](const char* option, const Writer& write) {
        all.push_back({option, [write] { return write; }});
    };
    if (options.backdrop) always("--backdrop", [&rom, color = *options.backdrop] { rom.backdrop = color; });
    if (options.edge) always("--edge", [&rom, edge = *options.edge] { set_edges(rom, edge); });
    return all;
}

}  // namespace

void write_options(Rom& rom, const SourceOptions& options) {
    for (const Imposed& each : imposed_by(rom, options)) each.find()();
}

void apply_overrides(Console& console, const SourceOptions& options, bool is_art) {
    if (!is_art) {
        Rom& rom = console.rom();
        // For each scene again, since these must run after its handlers.
        for (const Imposed& each : imposed_by(rom, options)) {
            console.with_each_scene(
                [&rom, each] { rom.add_handler(each.option, [write = each.find()](int) { write(); }); });
        }
        if (options.scroll) console.with_each_scene([&rom, by = *options.scroll] { add_scroll(rom, by); });
    }
    add_effects(console, options);
}

}  // namespace hblank
