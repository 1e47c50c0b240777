#include <imgui.h>

#include "debugger/panels/panels.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

void add(const Ui& ui, const std::string& text) {
    try {
        ui.session.add_breakpoint(text);
        ui.settings.new_breakpoint.clear();
        ui.settings.breakpoint_error.clear();
    } catch (const Error& error) {
        ui.settings.breakpoint_error = error.what();
    }
}

void draw_list(Breakpoints& breakpoints) {
    for (int i = 0; i < std::ssize(breakpoints); ++i) {
        ImGui::PushID(i);
        small_check("##enabled", breakpoints[i].enabled);
        then_label(breakpoints[i].text(), breakpoints[i].enabled ? ink::beam : ink::faint);
        ImGui::SameLine(ImGui::GetContentRegionAvail().x - px(64));
        if (ImGui::SmallButton("Remove")) breakpoints.erase(breakpoints.begin() + i);
        ImGui::PopID();
    }
}

/// Examples from this ROM. A click puts one in the text field.
void draw_examples(const Ui& ui) {
    const std::vector<Address>& plotted = ui.session.plotted();
    const std::string name = plotted.empty() ? "backdrop" : address_name(ui.names(), plotted.front());
    const std::string frame = "frame=" + std::to_string(ui.session.history().last_frame() + frames_per_second);
    const std::string line = "line=" + std::to_string(ui.line());
    const std::pair<std::string, const char*> examples[] = {
        {frame, "Before line 0 of that frame"},      {line, "Before that line's handlers"},  {name, "When it changes"},
        {name + ">100", "When it passes the value"}, {frame + "," + line, "When both hold"},
    };
    if (!ImGui::BeginTable("examples", 2, ImGuiTableFlags_SizingStretchSame)) return;
    for (int id = 0; const auto& [text, meaning] : examples) {
        if (begin_row(id++)) ui.settings.new_breakpoint = text;
        label(text, ink::dim);
        cell(meaning, ink::dim);
    }
    cell("breakpoint(\"why\");", ink::dim);
    cell("In the ROM's own code", ink::dim);
    ImGui::EndTable();
}

}  // namespace

void breakpoints_panel(const Ui& ui) {
    ImGui::SetNextItemWidth(-px(50));
    const bool entered = text_field("A new breakpoint, as in the examples below", ui.settings.new_breakpoint);
    ui.gui.name_item("new breakpoint");
    ImGui::SameLine();
    if (ImGui::Button("Add", {-1, 0}) || entered) add(ui, ui.settings.new_breakpoint);
    if (!ui.settings.breakpoint_error.empty()) paragraph(ui.settings.breakpoint_error, ink::error);
    draw_list(ui.session.transport().breakpoints());
    ImGui::Separator();
    draw_examples(ui);
}

}  // namespace hblank::debugger
