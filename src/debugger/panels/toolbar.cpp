#include <algorithm>

#include "debugger/commands.hpp"
#include "debugger/imgui_backend.hpp"
#include "debugger/panels/panels.hpp"

namespace hblank::debugger {
namespace {

void command_button(const Ui& ui, const char* text, SDL_Keycode key, ImGuiDir arrow = ImGuiDir_None, float width = 0) {
    const Command& command = command_for(key);
    ImGui::PushButtonRepeat(command.repeats);
    if (key_button(text, command.key_name, arrow, px(width))) command.run(ui);
    ImGui::PopButtonRepeat();
    tip(command.help);
    ImGui::SameLine();
}

void gap() { ImGui::SameLine(0, px(18)); }

}  // namespace

void toolbar_panel(const Ui& ui) {
    const bool playing = ui.session.playing();
    ImGui::PushStyleColor(ImGuiCol_Button, ink::chosen);
    command_button(ui, playing ? "Pause" : "Play", SDLK_p, playing ? ImGuiDir_None : ImGuiDir_Right, 84);
    ImGui::PopStyleColor();
    gap();
    command_button(ui, "Frame", SDLK_COMMA, ImGuiDir_Left);
    command_button(ui, "Frame", SDLK_PERIOD, ImGuiDir_Right);
    gap();
    command_button(ui, "Line", SDLK_m, ImGuiDir_Up);
    command_button(ui, "Line", SDLK_SLASH, ImGuiDir_Down);
    gap();
    command_button(ui, "Run to line", SDLK_r);
    ImGui::SetNextItemWidth(px(48));
    ImGui::InputInt("##line", &ui.view.run_to_line, 0, 0, ImGuiInputTextFlags_AutoSelectAll);
    ui.view.run_to_line = std::clamp(ui.view.run_to_line, 0, ui.record().size.height - 1);
    if (ImGui::IsItemDeactivated() && imgui_backend::enter_pressed()) command_for(SDLK_r).run(ui);
    gap();
    command_button(ui, speeds[ui.choices().speed].name, SDLK_o, ImGuiDir_None, 146);

    if (ui.session.previewing()) {
        gap();
        ImGui::PushStyleColor(ImGuiCol_Text, ink::effect);
        if (ImGui::Button("Preview: show as recorded")) ui.session.end_preview();
        ImGui::PopStyleColor();
        tip("This frame is redrawn with the effects as they are set now, and without the writes of muted handlers.");
    }
    ImGui::SameLine(ImGui::GetWindowWidth() - px(156));
    command_button(ui, "Help", SDLK_h, ImGuiDir_None, 70);
    command_button(ui, "Close", SDLK_F1, ImGuiDir_None, 80);
    ImGui::NewLine();
}

}  // namespace hblank::debugger
