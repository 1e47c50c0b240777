#include "hblank/effects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "effects/catalog.hpp"
#include "ppu/effect_runner.hpp"
#include "ppu/object_names.hpp"
#include "tuning/view/panels.hpp"

namespace hblank::tuning {
namespace {

constexpr const char* every_layer = "every layer";

/// What `plane=` takes for each plane, and for each group, from the front.
std::vector<std::string> layer_names(const Rom& rom) {
    std::vector<std::string> names;
    const auto add = [&](const std::string& name) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    };
    std::map<std::string, int> uses;
    for (const Plane& plane : rom.planes()) ++uses[plane.name];
    for (const Plane& plane : rom.planes()) {
        const bool is_clear = !plane.name.empty() && uses[plane.name] == 1;
        add(is_clear ? plane.name : std::to_string(plane.id()));
        for (std::size_t group = 0; group + 1 < plane.layer_path.size(); ++group) add(plane.layer_path[group]);
    }
    for (const Sprite& sprite : rom.sprites()) std::ranges::for_each(sprite.layer_path, add);
    std::ranges::reverse(names);
    return names;
}

bool pick_layer(const Desk& desk, std::string& plane) {
    ImGui::SetNextItemWidth(px(130));
    const bool is_open = ImGui::BeginCombo("##layer", plane.empty() ? every_layer : plane.c_str());
    if (!is_open) return false;
    const std::string before = plane;
    if (menu_item(desk.gui, every_layer, plane.empty())) plane.clear();
    for (const std::string& name : layer_names(desk.rom)) {
        if (menu_item(desk.gui, name, name == before)) plane = name;
    }
    ImGui::EndCombo();
    return plane != before;
}

/// The palette that the set-up's effect of that number works on.
const Palette* palette_under(Rom& rom, int number) {
    const Effect* last = nullptr;
    for (const EffectBinding& binding : rom.effects()) {
        if (std::exchange(last, binding.effect.get()) != last && number-- == 0) return palette_of(*binding.target);
    }
    return nullptr;
}

bool pick_range(const Desk& desk, const Palette& palette, const std::string& name, int& first, int& last) {
    constexpr int across = 24;
    const int count = std::max(entries_in_use(palette), 1);
    const float side = std::floor(ImGui::GetContentRegionAvail().x / across);
    label("Drag over the colours to cycle", ink::dim);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const int rows = (count + across - 1) / across;
    ImGui::InvisibleButton("range", {side * across, side * to_float(rows)});
    desk.gui.name_item(name);
    const auto cell_at = [&](float distance, int cells) {
        return static_cast<int>(std::clamp(distance / side, 0.0F, to_float(cells - 1)));
    };
    const ImVec2 mouse = moved(ImGui::GetIO().MousePos, -corner.x, -corner.y);
    const int pointed = std::min(cell_at(mouse.y, rows) * across + cell_at(mouse.x, across), count - 1);
    tip(fmt::format("Entry {}", pointed));
    const std::pair before(first, last);
    if (ImGui::IsItemActivated()) desk.memory.first_picked = pointed;
    if (ImGui::IsItemActive()) std::tie(first, last) = std::minmax(desk.memory.first_picked, pointed);

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (int entry = 0; entry < count; ++entry) {
        const auto [row, column] = std::div(entry, across);
        const ImVec2 low = moved(corner, to_float(column) * side, to_float(row) * side);
        const bool is_picked = entry >= first && entry <= last;
        if (is_picked) draw.AddRectFilled(low, moved(low, side, side), ink::beam);
        draw.AddRectFilled(moved(low, 1, 2), moved(low, side - 1, side - 2),
                           faded(ink_of(palette.original()[entry]), 255));
    }
    return std::pair(first, last) != before;
}

/// An effect that is off has a strength of 0.
bool switch_effect(const Desk& desk, EffectRequest& request) {
    bool is_on = request.effect->strength > 0;
    if (!ImGui::Checkbox("##on", &is_on)) return false;
    const double strength = std::exchange(request.effect->strength, 0);
    double& remembered =
        desk.memory.strengths.try_emplace(effect_text(*request.effect, request.plane), 1).first->second;
    is_on ? request.effect->strength = remembered : remembered = strength;
    return true;
}

/// Returns how many places to move it by, or nothing if it is to go.
std::optional<int> order_buttons(const Desk& desk, int number, const std::string& name) {
    std::optional<int> move = 0;
    const auto arrow = [&](const char* id, ImGuiDir way, int by, const char* help) {
        ImGui::SameLine(0, px(2));
        ImGui::BeginDisabled(number + by < 0 || number + by >= std::ssize(desk.setup.effects));
        if (ImGui::ArrowButton(id, way)) move = by;
        ImGui::EndDisabled();
        desk.gui.name_item(name + id);
        tip(help);
    };
    arrow("earlier", ImGuiDir_Up, -1, "Apply it earlier");
    arrow("later", ImGuiDir_Down, 1, "Apply it later");
    ImGui::SameLine(0, px(2));
    if (ImGui::Button("Remove")) move.reset();
    desk.gui.name_item(name + "remove");
    return move;
}

std::optional<int> edit_effect(const Desk& desk, int number) {
    std::string& text = desk.setup.effects[number];
    EffectRequest request = parse_effect(text);
    const std::string name = fmt::format("effect {} ", number);
    bool changed = switch_effect(desk, request);
    desk.gui.name_item(name + "on");
    tip("Switch it on or off");

    // One is open at a time, so that the list stays in sight.
    ImGui::SameLine();
    const bool is_open = desk.memory.open_effect == number;
    const float width = ImGui::GetContentRegionAvail().x - px(256);
    ImGui::PushStyleColor(ImGuiCol_Text, request.effect->strength > 0 ? ink::effect : ink::dim);
    ImGui::PushStyleColor(ImGuiCol_Button, is_open ? ink::chosen : ink::control);
    if (ImGui::Button(std::string(request.effect->effect_name()).c_str(), {width, 0}))
        desk.memory.open_effect = is_open ? -1 : number;
    ImGui::PopStyleColor(2);
    desk.gui.name_item(name + "open");
    tip("Show or hide its values");
    ImGui::SameLine(0, px(2));
    changed |= pick_layer(desk, request.plane);
    desk.gui.name_item(name + "layer");
    const std::optional<int> move = order_buttons(desk, number, name);

    if (is_open) {
        auto* const cycle = dynamic_cast<ColorCycle*>(request.effect.get());
        if (const Palette* palette = cycle != nullptr ? palette_under(desk.rom, number) : nullptr)
            changed |= pick_range(desk, *palette, name + "range", cycle->first, cycle->last);
        for (const Parameter& parameter : request.effect->all_parameters())
            changed |= parameter_row(desk.gui, parameter, desk.rom.height());
        ImGui::Separator();
    }
    if (changed) text = effect_text(*request.effect, request.plane);
    return move;
}

void add_effect_menu(const Desk& desk) {
    if (ImGui::Button("Add an effect", {-1, 0})) ImGui::OpenPopup("effects");
    desk.gui.name_item("add");
    if (!ImGui::BeginPopup("effects")) return;
    const auto offer = [&](const std::string& title, std::string_view about, const std::string& text) {
        if (menu_item(desk.gui, title)) {
            desk.memory.open_effect = static_cast<int>(desk.setup.effects.size());
            desk.setup.effects.push_back(text);
        }
        ImGui::SameLine(px(130));
        label(about, ink::dim);
    };
    for (const EffectKind& kind : effect_kinds()) {
        const std::string name(kind.name);
        offer(name, kind.summary, name);
        for (const EffectPreset& preset : kind.presets)
            offer(fmt::format("{}: {}", name, preset.name), "", fmt::format("{}:preset={}", name, preset.name));
    }
    ImGui::EndPopup();
}

}  // namespace

void effects_panel(const Desk& desk) {
    std::vector<std::string>& effects = desk.setup.effects;
    int& open = desk.memory.open_effect;
    label("Effects", ink::handler);
    then_label(effects.empty() ? "move the picture" : "apply from the top down", ink::dim);
    ImGui::BeginChild("list");
    int moved_one = 0;
    std::optional<int> move = 0;
    for (int number = 0; number < std::ssize(effects); ++number) {
        ImGui::PushID(number);
        if (const auto asked = edit_effect(desk, number); asked != 0)
            std::tie(moved_one, move) = std::pair(number, asked);
        ImGui::PopID();
    }
    if (!move) {
        effects.erase(effects.begin() + moved_one);
        if (open >= moved_one) open = open == moved_one ? -1 : open - 1;
    } else if (*move != 0) {
        std::swap(effects[moved_one], effects[moved_one + *move]);
        if (open == moved_one || open == moved_one + *move) open = 2 * moved_one + *move - open;
    }
    add_effect_menu(desk);
    ImGui::EndChild();
}

}  // namespace hblank::tuning
