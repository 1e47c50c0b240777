#include "lua/description.hpp"

#include <algorithm>
#include <set>

#include "base/words.hpp"
#include "effects/catalog.hpp"
#include "effects/parameter_text.hpp"
#include "lua/binding/api.hpp"

namespace hblank::lua {
namespace {

std::string type_of_choice(Choices names) {
    std::string type;
    for (const std::string_view name : names) type += (type.empty() ? "\"" : "|\"") + std::string(name) + '"';
    return type;
}

std::string type_of_register(const Register& its) {
    // In the order of RegisterType.
    constexpr std::array types{"number", "integer", "boolean", "", "Color", "any"};
    return its.type == RegisterType::choice ? type_of_choice(its.choices) : types[static_cast<std::size_t>(its.type)];
}

std::string type_of_parameter(const Parameter& parameter) {
    constexpr std::array types{"number", "integer", "boolean", "", "Color", "Lines"};
    const auto* choice = std::get_if<Choice>(&parameter.value);
    return choice != nullptr ? type_of_choice(choice->names) : types[parameter.value.index()];
}

std::string class_of_effect(std::string_view name) {
    return static_cast<char>(name[0] - 'a' + 'A') + std::string(name.substr(1)) + "Effect";
}

void describe_effects(std::vector<Description>& all) {
    all.push_back({"", "EffectName", "type", type_of_choice(names_of(effect_kinds())), "The built-in effects."});
    all.push_back({"", "Ease", "type", type_of_choice(ease_names()) + "|string", "\"in_out_sine\" will do too."});
    for (const EffectKind& kind : effect_kinds()) {
        const std::shared_ptr<Effect> effect = kind.make();
        for (const Parameter& parameter : effect->all_parameters()) {
            all.push_back({class_of_effect(kind.name), parameter.name, "field", type_of_parameter(parameter),
                           parameter.help + ". At first " + parameter_text(parameter) + "."});
        }
    }
}

std::string as_json(std::string_view text) {
    std::string json = "\"";
    for (const char c : text) json += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    return json + '"';
}

std::string definition_of(const Description& its) {
    const std::string help = its.help.empty() ? "" : "---" + its.help + "\n";
    if (its.kind == "type") return help + "---@alias " + its.name + " " + its.type + "\n\n";
    if (its.owner.empty()) {
        return help + "---@type " + (its.kind == "function" ? "fun" : "") + its.type + "\n" + its.name + " = nil\n\n";
    }
    std::string type = its.type;
    if (its.kind == "function") type = "fun(self: " + its.owner + (type[1] == ')' ? "" : ", ") + type.substr(1);
    return help + "---@field " + its.name + " " + type + "\n";
}

std::string heading_of_class(const std::string& name) {
    const auto known = std::ranges::find(class_names, name);
    std::string heading = "\n---@class " + name;
    if (known == class_names.end()) return heading + ": Effect\n";
    if (is_video_object(static_cast<Kind>(known - class_names.begin()))) heading += ": VideoObject";
    if (name == "Tunable") heading += ": number";
    return heading + "\n";
}

}  // namespace

std::vector<Description> describe_api() {
    constexpr std::array forms{"function", "field", "type"};
    std::vector<Description> all;
    for (const Member& member : members()) {
        all.push_back({std::string(member.owner), std::string(member.name),
                       forms[static_cast<std::size_t>(member.form)], std::string(member.type),
                       std::string(member.entry->help)});
    }
    for (std::size_t kind = 0; kind < class_names.size(); ++kind) {
        for (const Register& its : registers_of(static_cast<Kind>(kind))) {
            all.push_back({std::string(class_names[kind]), std::string(its.name), "field", type_of_register(its),
                           "A register" + (its.unit.empty() ? "." : " (" + std::string(its.unit) + ").")});
        }
    }
    for (Description& its : all) {
        if (its.owner == "Rom") its.owner.clear();
    }
    describe_effects(all);
    return all;
}

std::string api_as_json() {
    std::string json;
    for (const Description& its : describe_api()) {
        json += (json.empty() ? "[" : ",\n") + ("{\"owner\":" + as_json(its.owner)) + ",\"name\":" + as_json(its.name) +
                ",\"kind\":" + as_json(its.kind) + ",\"type\":" + as_json(its.type) + ",\"help\":" + as_json(its.help) +
                "}";
    }
    return json + "]\n";
}

std::string api_as_definitions() {
    const std::vector<Description> all = describe_api();
    std::set<std::string> owners;
    for (const Description& its : all) owners.insert(its.owner);
    std::string text = "---@meta\n-- hblank " HBLANK_VERSION "'s API, for editors. `hblank list --lua` prints it.\n\n";
    for (const std::string& owner : owners) {
        if (!owner.empty()) text += heading_of_class(owner);
        for (const Description& its : all) {
            if (its.owner != owner) continue;
            text += definition_of(its);
        }
    }
    return text;
}

}  // namespace hblank::lua
