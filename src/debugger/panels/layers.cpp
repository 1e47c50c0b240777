#include "debugger/panels/panels.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

/// What is hidden when one plane, or else the sprites, is shown alone.
Hidden all_but(std::optional<int> plane, int plane_count) {
    Hidden hidden{.planes = {}, .sprites = plane.has_value()};
    for (int id = 0; id < plane_count; ++id) {
        if (id != plane) hidden.planes.insert(id);
    }
    return hidden;
}

/// A level's plane stands under the level's name, and is set in.
std::string plane_label(const Ui& ui, int id) {
    const std::string& level = ui.inspection().vram().planes()[id].level;
    std::string name = object_name(ui.names(), Device::plane, id);
    if (level.empty()) return name;
    return "  " + (name.starts_with(level + "/") ? name.substr(level.size() + 1) : name);
}

void layer_row(const Ui& ui, std::optional<int> plane) {
    Hidden& hidden = ui.choices().hidden;
    const int plane_count = ui.names().planes().count();
    ImGui::PushID(plane.value_or(-1));

    ImGui::TableNextColumn();
    bool shown = plane ? !hidden.planes.contains(*plane) : !hidden.sprites;
    if (small_check("##show", shown)) {
        if (!plane) hidden.sprites = !shown;
        if (plane && hidden.planes.erase(*plane) == 0) hidden.planes.insert(*plane);
    }

    ImGui::TableNextColumn();
    bool alone = shown && hidden.sprites == plane.has_value() &&
                 std::ssize(hidden.planes) == plane_count - int{plane.has_value()};
    if (small_check("##alone", alone)) hidden = alone ? all_but(plane, plane_count) : Hidden{};

    ImGui::TableNextColumn();
    const ImVec2 start = ImGui::GetCursorPos();
    if (ImGui::Selectable("##select", plane == ui.choices().plane)) {
        ui.choices().plane = plane.value_or(ui.choices().plane);
        ui.settings.wanted_tab = plane ? Tab::plane : Tab::sprites;
    }
    ImGui::SetCursorPos(start);
    const bool on_this_line = !plane || is_on_line(ui.inspection().vram().planes()[*plane], ui.line());
    label(plane ? plane_label(ui, *plane) : "Sprites", shown && on_this_line ? ink::text : ink::dim);
    ImGui::PopID();
}

/// The heading of a level's planes, which run from `first` up to `end`. It shows or hides them together.
void level_row(const Ui& ui, int first, int end) {
    Hidden& hidden = ui.choices().hidden;
    const auto set_shown = [&](bool shown) {
        for (int id = first; id < end; ++id) shown ? void(hidden.planes.erase(id)) : void(hidden.planes.insert(id));
    };
    ImGui::PushID(-2 - first);
    ImGui::TableNextColumn();
    const auto count = std::distance(hidden.planes.lower_bound(first), hidden.planes.lower_bound(end));
    bool shown = count < end - first;
    if (small_check("##show", shown)) set_shown(shown);

    ImGui::TableNextColumn();
    const int plane_count = ui.names().planes().count();
    bool alone = count == 0 && hidden.sprites && std::ssize(hidden.planes) == plane_count - (end - first);
    if (small_check("##alone", alone)) {
        hidden = alone ? all_but(first, plane_count) : Hidden{};
        set_shown(true);
    }

    ImGui::TableNextColumn();
    label(ui.inspection().vram().planes()[first].level, shown ? ink::text : ink::dim);
    ImGui::PopID();
}

}  // namespace

void layers_panel(const Ui& ui) {
    if (!begin_table("layers", {{"Show", 36}, {"Alone", 38}, {"Plane", -1}})) return;
    const Bank<Plane>& planes = ui.inspection().vram().planes();
    const int count = ui.record().population.planes;
    for (int id = 0; id < count;) {
        int end = id + 1;
        while (end < count && planes[end].level == planes[id].level) ++end;
        if (!planes[id].level.empty()) level_row(ui, id, end);
        for (; id < end; ++id) layer_row(ui, id);
    }
    if (ui.record().population.sprites > 0) layer_row(ui, std::nullopt);
    ImGui::EndTable();
}

}  // namespace hblank::debugger
