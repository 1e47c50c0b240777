#include <algorithm>
#include <array>

#include "effects/parameter_text.hpp"
#include "history/report/names.hpp"
#include "setup/option_table.hpp"
#include "tuning/view/panels.hpp"

namespace hblank::tuning {
namespace {

std::span<const std::string_view> choices_of(std::string_view plane_register) {
    return registers(Device::plane)[find_register(Device::plane, plane_register)].choices;
}

/// The parameter is named as --set names the register.
void edit_register(const Desk& desk, const Parameter& parameter, float width) {
    ImGui::PushID(parameter.name.c_str());
    ImGui::SetNextItemWidth(width);
    if (edit_parameter(desk.gui, parameter, 0)) {
        std::erase_if(desk.setup.settings, [&](const Setting& old) { return old.name == parameter.name; });
        desk.setup.settings.push_back({parameter.name, parameter_text(parameter)});
    }
    tip(parameter.help);
    ImGui::PopID();
}

void edit_plane(const Desk& desk, const Plane& plane) {
    const std::string name = history::object_name(desk.rom, plane);
    bool visible = plane.visible;
    Blend blend = plane.blend;
    double opacity = plane.opacity;
    edit_register(desk, {name + ".visible", &visible, 0, 0, "Show or hide it"}, 0);
    ImGui::SameLine();
    const float controls = ImGui::GetWindowContentRegionMax().x - px(196);
    label(shortened(name, controls - ImGui::GetCursorPosX() - px(4)));
    ImGui::SameLine(controls);
    edit_register(desk, {name + ".blend", Choice(blend, choices_of("blend")), 0, 0, "Blend"}, px(100));
    ImGui::SameLine();
    edit_register(desk, {name + ".opacity", &opacity, 0, 1, "Opacity"}, -1);
}

bool edit_pair(const Desk& desk, const char* name, const char* help, std::array<int, 2>& pair) {
    parameter_label(name, help);
    ImGui::PushID(name);
    const std::array before = pair;
    ImGui::DragInt2("##pair", pair.data(), 0.25F);
    desk.gui.name_item(name);
    tip("Drag, or double-click to type");
    ImGui::PopID();
    return pair != before;
}

}  // namespace

void planes_panel(const Desk& desk) {
    label("Layers", ink::handler);
    then_label("from the front, with blend and opacity", ink::dim);
    ImGui::BeginChild("list");
    const int count = desk.rom.planes().count();
    ImGuiListClipper rows;
    for (rows.Begin(count); rows.Step();) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row)
            edit_plane(desk, desk.rom.planes()[count - 1 - row]);
    }
    ImGui::EndChild();
}

void screen_panel(const Desk& desk) {
    SourceOptions& setup = desk.setup;
    label("Picture", ink::handler);
    then_label("as it is exported", ink::dim);
    ImGui::BeginChild("list");
    const auto side = [](int length) { return std::clamp(length, 1, limits::screen_side); };
    if (std::array size{desk.rom.width(), desk.rom.height()}; edit_pair(desk, "size", "In the art's pixels", size))
        setup.size = Size{side(size[0]), side(size[1])};
    const Position from = setup.scroll.value_or(Position{});
    if (std::array scroll{static_cast<int>(from.x), static_cast<int>(from.y)};
        edit_pair(desk, "scroll", "The place of the art that is at the top left", scroll))
        setup.scroll = Position{1.0 * scroll[0], 1.0 * scroll[1]};

    const auto edit = [&](const Parameter& parameter) { return parameter_row(desk.gui, parameter, 0); };
    if (Edge edge = setup.edge.value_or(Edge::clear);
        edit({"edge", Choice(edge, choices_of("edge_x")), 0, 0, "What lies beyond the art"}))
        setup.edge = edge;
    if (int scale = look_of(setup).scale; edit({"scale", &scale, 1, 8, "The zoom of an export"}))
        setup.scale = std::clamp(scale, setup.crt ? 2 : 1, largest_scale);
    if (edit({"crt", &setup.crt, 0, 0, "Scanlines, mask and glow"}) && setup.scale == 1) setup.scale = 0;
    ImGui::EndChild();
}

}  // namespace hblank::tuning
