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

void layer_row(const Ui& ui, std::optional<int> plane) {
    Hidden& hidden = ui.choices().hidden;
    const int plane_count = ui.session.rom().planes().count();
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
    label(plane ? object_name(ui.session.rom(), Device::plane, *plane) : "Sprites",
          shown && on_this_line ? ink::text : ink::dim);
    ImGui::PopID();
}

}  // namespace

void layers_panel(const Ui& ui) {
    if (!begin_table("layers", {{"Show", 36}, {"Alone", 38}, {"Plane", -1}})) return;
    for (int id = 0; id < ui.record().population.planes; ++id) layer_row(ui, id);
    if (ui.record().population.sprites > 0) layer_row(ui, std::nullopt);
    ImGui::EndTable();
}

}  // namespace hblank::debugger
