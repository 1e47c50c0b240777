#include <algorithm>

#include "debugger/imgui_backend.hpp"
#include "debugger/panels/panels.hpp"

namespace hblank::debugger {
namespace {

/// How a command's button looks now.
struct Face {
    const char* label;
    ImGuiDir arrow = ImGuiDir_None;
    float width = 0;
};

Face face_of(const Ui& ui, const Command& command) {
    if (command.action == Action::play && ui.session.playing()) return {"Pause", ImGuiDir_None, 84};
    // clang-format off
    switch (command.action) {
        case Action::play: return {command.button, ImGuiDir_Right, 84};
        case Action::frame_back: return {command.button, ImGuiDir_Left};
        case Action::frame_on: return {command.button, ImGuiDir_Right};
        case Action::line_back: return {command.button, ImGuiDir_Up};
        case Action::line_on: return {command.button, ImGuiDir_Down};
        case Action::speed: return {speeds[ui.session.transport().speed].name, ImGuiDir_None, 146};
        case Action::help: return {command.button, ImGuiDir_None, 70};
        default: return {command.button, ImGuiDir_None, 80};
    }
    // clang-format on
}

void command_button(const Ui& ui, const Command& command) {
    const auto [text, arrow, width] = face_of(ui, command);
    ImGui::PushStyleColor(ImGuiCol_Button, command.action == Action::play ? ink::chosen : ink::control);
    ImGui::PushButtonRepeat(command.repeats);
    if (key_button(text, command.key_name, arrow, px(width))) ui.asked.push_back(command.action);
    ImGui::PopButtonRepeat();
    ImGui::PopStyleColor();
    ui.gui.name_item(command.help);
    tip(command.help);
}

void line_box(const Ui& ui) {
    int& line = ui.settings.run_to_line;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(48));
    ImGui::InputInt("##line", &line, 0, 0, ImGuiInputTextFlags_AutoSelectAll);
    line = std::clamp(line, 0, ui.record().size.height - 1);
    if (ImGui::IsItemDeactivated() && imgui_backend::enter_pressed()) ui.asked.push_back(Action::run_to_line);
}

void preview_button(const Ui& ui) {
    ImGui::SameLine(0, px(18));
    ImGui::PushStyleColor(ImGuiCol_Text, ink::effect);
    if (ImGui::Button("Preview: show as recorded")) ui.session.end_preview();
    ImGui::PopStyleColor();
    tip("This frame is redrawn with the effects as they are set now, and without the writes of muted handlers.");
}

}  // namespace

void toolbar_panel(const Ui& ui) {
    std::string_view last_label;
    for (const Command& command : commands()) {
        if (command.button == nullptr || (command.modes & in_debugger) == 0) continue;
        // The two buttons of a pair stand close, and those from Help on are at the right.
        if (command.action == Action::help) {
            ImGui::SameLine(ImGui::GetWindowWidth() - px(156));
        } else if (!last_label.empty()) {
            ImGui::SameLine(0, command.button == last_label || command.action == Action::debugger ? -1 : px(18));
        }
        last_label = command.button;
        command_button(ui, command);
        if (command.action == Action::run_to_line) line_box(ui);
        if (command.action == Action::speed && ui.session.previewing()) preview_button(ui);
    }
}

}  // namespace hblank::debugger
