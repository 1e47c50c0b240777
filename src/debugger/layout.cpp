#include <algorithm>
#include <cmath>
#include <span>

#include "debugger/panels/panels.hpp"
#include "window/note_text.hpp"

namespace hblank::debugger {
namespace {

constexpr float least_right = 470;

using Panel = void (*)(const Ui&);

struct TabEntry {
    Tab tab;
    const char* title;
    Panel panel;
};

constexpr std::array state_tabs{
    TabEntry{Tab::registers, "1 Registers", registers_panel}, TabEntry{Tab::plane, "2 Plane", plane_panel},
    TabEntry{Tab::palettes, "3 Palettes", palettes_panel},    TabEntry{Tab::tiles, "4 Tiles", tiles_panel},
    TabEntry{Tab::sprites, "5 Sprites", sprites_panel},
};

constexpr std::array tool_tabs{
    TabEntry{Tab::writes, "6 Writes", writes_panel},    TabEntry{Tab::pixel, "7 Why this colour?", pixel_panel},
    TabEntry{Tab::sliders, "8 Sliders", sliders_panel}, TabEntry{Tab::breakpoints, "9 Breakpoints", breakpoints_panel},
    TabEntry{Tab::game, "Q Game", game_panel},
};

void tabs(const Ui& ui, std::span<const TabEntry> entries) {
    if (!ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_NoTooltip)) return;
    for (const auto& [tab, title, panel] : entries) {
        const bool wanted = ui.settings.wanted_tab == tab;
        if (wanted) ui.settings.wanted_tab.reset();
        if (!ImGui::BeginTabItem(title, nullptr, wanted ? ImGuiTabItemFlags_SetSelected : 0)) continue;
        if (ImGui::BeginChild("panel")) panel(ui);
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

void left_column(const Ui& ui) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float picture_height = picture_panel_height(ui, {room.x, room.y - px(120)});
    box(
        "picture", {0, picture_height}, [&] { picture_panel(ui); }, ink::panel,
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{0, 0});
    box("handlers", {std::floor(room.x * 0.66F), 0}, [&] { handlers_panel(ui); });
    ImGui::SameLine();
    box("layers", {0, 0}, [&] { layers_panel(ui); });
    ImGui::PopStyleVar();
}

void right_column(const Ui& ui) {
    const float tools_height = std::floor(ImGui::GetContentRegionAvail().y * 0.45F);
    if (!ui.view.problem.empty()) banner("message", abridged(ui.view.problem), ink::error);
    if (const auto& stop = ui.session.transport().stop())
        banner("stop", stop->message, stop->is_error ? ink::error : ink::beam);
    box("state", {0, -tools_height}, [&] { tabs(ui, state_tabs); });
    box("tools", {0, 0}, [&] { tabs(ui, tool_tabs); });
}

}  // namespace

Size window_for(Size screen) {
    // Text grows by a quarter in a window that is half as large again as the least.
    const Size size{screen.width + 740, screen.height + 240};
    const bool larger_text = size.width * 2 >= least_window.width * 3 && size.height * 2 >= least_window.height * 3;
    return larger_text ? Size{size.width + 185, size.height + 60} : size;
}

void draw_layout(const Ui& ui) {
    const ImVec2 content = begin_layout();
    toolbar_panel(ui);
    timeline_panel(ui);
    const float left = std::max(content.x * 0.606F, std::min(picture_panel_width(ui), content.x - px(least_right)));
    ImGui::BeginChild("left", {std::floor(left), 0});
    left_column(ui);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("right");
    right_column(ui);
    ImGui::EndChild();
    end_layout();
    if (ui.view.shows_help) help_panel(ui);
}

}  // namespace hblank::debugger
