#include "effects/catalog.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/words.hpp"
#include "effects/parameter_text.hpp"
#include "hblank/effects.hpp"
#include "ppu/effect_runner.hpp"
#include "ppu/layers.hpp"
#include "ppu/object_names.hpp"

namespace hblank {
namespace {

template <class E>
std::shared_ptr<Effect> running(E settings) {
    return std::make_shared<Running<E>>(settings);
}

template <class E>
constexpr EffectKind kind(std::string_view summary, std::span<const EffectPreset> presets = {}) {
    return {E::name, summary, [] { return running(E{}); }, presets};
}

constexpr std::array strips_presets = {
    EffectPreset{"comb", [] { return running(Strips::comb()); }},
    EffectPreset{"stepped", [] { return running(Strips::stepped()); }},
    EffectPreset{"rekka", [] { return running(Strips::rekka()); }},
};

constexpr std::array kinds = {
    kind<Wave>("A smooth wave down the lines"),
    kind<Strips>("Jagged strips that swing one after another", strips_presets),
    kind<Reflection>("Rippling water that mirrors what is above it"),
    kind<Haze>("Hot air that shimmers and rises"),
    kind<Parallax>("Bands that scroll at their own speeds"),
    kind<Perspective>("The picture laid flat, as ground to fly over"),
    kind<Iris>("A circle that opens and closes"),
    kind<ColorCycle>("Colours that move round a range of the palette"),
    kind<AutoScroll>("The picture moving steadily, round and round"),
    kind<TintGradient>("A tint that changes down the screen"),
};

template <class Range>
const auto& find_named(const Range& things, std::string_view name, std::string_view what) {
    for (const auto& thing : things) {
        if (same_word(thing.name, name)) return thing;
    }
    throw Error(no_such(what, name, things));
}

/// Splits at commas, except one written as "\,".
std::vector<std::string> split_settings(std::string_view text) {
    std::vector<std::string> settings(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == ',') {
            settings.emplace_back();
        } else {
            settings.back() += text[text.substr(i).starts_with("\\,") ? ++i : i];
        }
    }
    std::erase_if(settings, [](const std::string& setting) { return trimmed(setting).empty(); });
    return settings;
}

/// Takes every "key=value" of that key out of the settings, and gives the last value.
std::optional<std::string> take(std::vector<std::string>& settings, std::string_view key) {
    std::optional<std::string> value;
    std::erase_if(settings, [&](std::string_view setting) {
        const auto equals = setting.find('=');
        if (!same_word(trimmed(setting.substr(0, equals)), key)) return false;
        value = equals == std::string_view::npos ? "" : trimmed(setting.substr(equals + 1));
        if (value->empty()) throw Error(std::string(key) + " needs a name, as in " + std::string(key) + "=NAME");
        return true;
    });
    return value;
}

/// Game code may give an effect any number. One typed that can only be a mistake is refused.
void check_sense(const Parameter& parameter) {
    static constexpr std::array fractions = {"strength", "level", "base", "growth", "top",  "bottom", "horizon",
                                             "fog",      "x",     "y",    "pulse",  "from", "to"};
    static constexpr std::array positives = {"count", "duration", "size", "depth", "zoom", "view"};
    static constexpr std::array amounts = {"height", "bands", "radius"};
    const auto among = [&](const auto& names) { return std::ranges::count(names, parameter.name) > 0; };
    const auto refuse = [&](const char* rule) {
        throw Error(parameter.name + " must be " + rule + ", not " + parameter_text(parameter));
    };
    double value = 0;
    if (const auto* const number = std::get_if<double*>(&parameter.value)) value = **number;
    if (const auto* const whole = std::get_if<int*>(&parameter.value)) value = **whole;
    if ((parameter.name == "first" || parameter.name == "last") && (value < 0 || value >= Palette::size))
        refuse("from 0 to 255");
    if (among(fractions) && parameter.tempo == Tempo::none && (value < 0 || value > 1)) refuse("from 0 to 1");
    if (among(positives) && value <= 0) refuse("above 0");
    if (parameter.name == "view" && value >= 180) refuse("below 180");
    if (among(amounts) && value < 0) refuse("0 or more");
}

EffectRequest parse_settings(const EffectKind& effect_kind, std::string_view text) {
    auto settings = split_settings(text);
    const auto preset = effect_kind.presets.empty() ? std::nullopt : take(settings, "preset");
    EffectRequest request{preset ? find_named(effect_kind.presets, *preset, "preset").make() : effect_kind.make(),
                          take(settings, "plane").value_or("")};
    Parameters parameters = request.effect->all_parameters();
    // These two were taken out above, and are here so that a message lists them.
    int unused = 0;
    parameters.push_back({"plane", &unused});
    if (!effect_kind.presets.empty()) parameters.push_back({"preset", &unused});
    for (const std::string& setting : settings) assign_parameter(parameters, setting);
    std::ranges::for_each(parameters, check_sense);
    return request;
}

/// A name comes before a plane's number.
std::vector<VideoObject*> find_named_or_numbered(Ppu& ppu, const std::string& name) {
    try {
        return find_layer(ppu, name);
    } catch (const Error&) {
        const int number = parse_number<int>(name).value_or(-1);
        if (number < 0 || number >= ppu.planes().count()) throw;
        return {&ppu.planes()[number]};
    }
}

/// Planes and object layers.
std::vector<VideoObject*> find_targets(Ppu& ppu, const std::string& name) {
    std::vector<VideoObject*> targets;
    if (name.empty()) {
        for (Plane& plane : ppu.planes()) targets.push_back(&plane);
        for (ObjectLayer& layer : ppu.object_layers()) targets.push_back(&layer);
        return targets;
    }
    for (VideoObject* found : find_named_or_numbered(ppu, name)) {
        if (found->device() == Device::sprite) found = static_cast<Sprite*>(found)->layer();
        if (found != nullptr && (targets.empty() || targets.back() != found)) targets.push_back(found);
    }
    return targets;
}

void check_strips_fit(const Effect& effect, const std::vector<VideoObject*>& targets, int screen_height) {
    const auto* const strips = dynamic_cast<const Strips*>(&effect);
    if (strips == nullptr || strips->height > 0 || strips->percent || strips->count == Strips{}.count) return;
    int rows = 0;
    for (const VideoObject* target : targets) rows = std::max(rows, layer_size(*target).height);
    if (strips->anchor == Anchor::screen) rows = screen_height;
    if (strips->count > rows) {
        throw Error("strips: count must be from 1 to the picture's height, " + std::to_string(rows) + ", not " +
                    std::to_string(strips->count));
    }
}

int entries_of(const Palette* palette) { return palette == nullptr ? 0 : entries_in_use(*palette); }

/// Keeps the targets whose palettes hold the range. By default that ends where the longest palette does, if that is
/// early.
void fit_cycle(ColorCycle& cycle, std::vector<VideoObject*>& targets) {
    // A ROM may draw on an RGBA bitmap, so one is not replaced where there is other art to cycle.
    if (std::ranges::none_of(targets, [](VideoObject* target) { return palette_of(*target) != nullptr; })) {
        for (VideoObject* target : targets) give_palette(*target);
    }
    int most = 0;
    for (VideoObject* target : targets) most = std::max(most, entries_of(palette_of(*target)));
    if (most == 0) {
        throw Error(
            "cycle: there is no palette to cycle, and the art cannot be given one; it needs 256 colours or fewer");
    }
    if (cycle.last == ColorCycle{}.last) cycle.last = std::min(cycle.last, most - 1);
    if (cycle.last >= most) {
        throw Error("cycle: last must be an entry of the palette, up to " + std::to_string(most - 1) + ", not " +
                    std::to_string(cycle.last));
    }
    if (cycle.first > cycle.last) {
        throw Error("cycle: first must not be after last, which is " + std::to_string(cycle.last));
    }
    std::erase_if(targets, [&](VideoObject* target) { return entries_of(palette_of(*target)) <= cycle.last; });
}

}  // namespace

std::span<const EffectKind> effect_kinds() { return kinds; }

EffectRequest parse_effect(std::string_view text) {
    const auto colon = std::min(text.find(':'), text.size());
    const EffectKind& effect_kind = find_named(kinds, trimmed(text.substr(0, colon)), "effect");
    try {
        return parse_settings(effect_kind, text.substr(std::min(colon + 1, text.size())));
    } catch (const Error& error) {
        throw Error(std::string(effect_kind.name) + ": " + error.what());
    }
}

EffectWords effect_words(std::string_view text) {
    const auto colon = std::min(text.find(':'), text.size());
    EffectWords words{std::string(trimmed(text.substr(0, colon)))};
    for (const std::string_view setting : split_settings(text.substr(std::min(colon + 1, text.size())))) {
        const auto equals = std::min(setting.find('='), setting.size());
        words.settings.emplace_back(trimmed(setting.substr(0, equals)),
                                    trimmed(setting.substr(std::min(equals + 1, setting.size()))));
    }
    return words;
}

std::string EffectWords::text() const {
    std::string all = name;
    for (const auto& [key, value] : settings) {
        all += (all.size() == name.size() ? ":" : ",") + key + "=";
        for (const char letter : value) all += letter == ',' ? "\\," : std::string(1, letter);
    }
    return all;
}

void check_typed_value(Effect& effect, const void* field) {
    if (std::ranges::count(effect_kinds(), effect.effect_name(), &EffectKind::name) == 0) return;
    for (const Parameter& parameter : effect.all_parameters()) {
        if (field_of(parameter) == field) check_sense(parameter);
    }
}

Effect& add_effect_from_text(Ppu& ppu, std::string_view text) {
    const EffectRequest request = parse_effect(text);
    bind_request(ppu, request);
    return *request.effect;
}

void bind_request(Ppu& ppu, const EffectRequest& request) {
    auto targets = find_targets(ppu, request.plane);
    std::erase_if(targets, [&](const VideoObject* target) { return target->scene() < ppu.adding_scene(); });
    if (targets.empty()) {
        throw Error(std::string(request.effect->effect_name()) + ": there is no plane to bend, and no tile object");
    }
    if (request.effect->lines.first >= ppu.height()) {
        throw Error(std::string(request.effect->effect_name()) + ": lines must begin on the screen, whose last is " +
                    std::to_string(ppu.height() - 1));
    }
    check_strips_fit(*request.effect, targets, ppu.height());
    if (auto* const cycle = dynamic_cast<ColorCycle*>(request.effect.get())) fit_cycle(*cycle, targets);
    for (VideoObject* target : targets) ppu.bind_effect({request.effect, target});
}

std::string effect_text(Effect& effect, std::string_view plane) {
    const auto all = effect_kinds();
    const auto built_in = std::ranges::find(all, effect.effect_name(), &EffectKind::name);
    const auto plain = built_in == all.end() ? nullptr : built_in->make();
    const Parameters defaults = plain ? plain->all_parameters() : Parameters{};

    EffectWords words{std::string(effect.effect_name())};
    for (const Parameter& parameter : effect.all_parameters()) {
        const auto usual = std::ranges::find(defaults, parameter.name, &Parameter::name);
        const std::string value = parameter_text(parameter);
        if (usual == defaults.end() || parameter_text(*usual) != value)
            words.settings.emplace_back(parameter.name, value);
    }
    if (!plane.empty()) words.settings.emplace_back("plane", plane);
    return words.text();
}

}  // namespace hblank
