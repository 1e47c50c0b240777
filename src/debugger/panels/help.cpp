#include <algorithm>
#include <cmath>

#include "debugger/panels/panels.hpp"

namespace hblank::debugger {
namespace {

void entry(std::string_view what, std::string_view does) {
    label(what, ink::beam);
    ImGui::SameLine(px(112));
    label(does);
}

void heading(std::string_view text) {
    label(text, ink::handler);
    ImGui::Spacing();
}

void list_keys() {
    heading("Keys");
    for (const Command& command : commands()) {
        if ((command.modes & in_debugger) == 0) continue;
        const SDL_Keycode second = command.keys[1];
        const bool has_arrow = second >= SDLK_RIGHT && second <= SDLK_UP;
        entry(command.key_name + (has_arrow ? std::string("  or  ") + SDL_GetKeyName(second) : ""), command.help);
    }
}

void list_mouse() {
    heading("Mouse");
    entry("The picture", "Click a pixel to have it explained");
    entry("", "The wheel zooms, the right button pans");
    entry("A plot", "Drag to select a line");
    entry("", "Click its title to plot another register");
    entry("The timeline", "Drag to look back");
    entry("A write", "Click to go to its line");
    entry("A slider", "Ctrl+click to type a value");
    ImGui::NewLine();
    heading("How it works");
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + px(380));
    label(
        "A line's handlers run first, then the effects, and then it is drawn. Every panel shows the selected line.\n\n"
        "Looking back replays what was recorded and runs none of your code. Playing goes through the record to its "
        "end, and then the game goes on. The arrows are the game's while it plays.");
    ImGui::PopTextWrapPos();
}

}  // namespace

void help_panel(const Ui& ui) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(display);
    ImGui::SetNextWindowBgAlpha(0.7F);
    ImGui::Begin("help", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    const auto keys =
        std::ranges::count_if(commands(), [](const Command& each) { return (each.modes & in_debugger) != 0; });
    const ImVec2 size{px(860), px(48) + static_cast<float>(keys + 1) * ImGui::GetTextLineHeightWithSpacing()};
    ImGui::SetCursorPos({std::floor((display.x - size.x) / 2), std::floor((display.y - size.y) / 2)});
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ink::control);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{px(24), px(20)});
    ImGui::BeginChild("sheet", size, true);
    ImGui::BeginGroup();
    list_keys();
    ImGui::EndGroup();
    ImGui::SameLine(size.x / 2 + px(10));
    ImGui::BeginGroup();
    list_mouse();
    ImGui::EndGroup();
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) && ImGui::IsMouseClicked(0)) ui.view.shows_help = false;
    ImGui::End();
}

}  // namespace hblank::debugger
