#include "debugger/parameters.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "debugger/widgets.hpp"
#include "effects/parameter_text.hpp"

namespace hblank::debugger {
namespace {

struct Editor {
    Gui& gui;
    const Parameter& parameter;
    int last_line;

    bool operator()(double* value) const {
        double edited = *value;
        const bool moved =
            ImGui::SliderScalar("##value", ImGuiDataType_Double, &edited, &parameter.low, &parameter.high, "%.4g");
        if (!moved || !std::isfinite(edited)) return false;
        *value = edited;
        return true;
    }

    bool operator()(int* value) const {
        return ImGui::SliderInt("##value", value, static_cast<int>(parameter.low), static_cast<int>(parameter.high));
    }

    bool operator()(bool* value) const { return ImGui::Checkbox("##value", value); }

    bool operator()(const Choice& choice) const {
        if (!ImGui::BeginCombo("##value", parameter_text(parameter).c_str(), ImGuiComboFlags_HeightLarge)) return false;
        const unsigned char before = *choice.value;
        for (std::size_t i = 0; i < choice.names.size(); ++i) {
            if (menu_item(gui, choice.names[i], i == before)) *choice.value = static_cast<unsigned char>(i);
        }
        ImGui::EndCombo();
        return *choice.value != before;
    }

    bool operator()(Color* value) const {
        ImVec4 color = ImGui::ColorConvertU32ToFloat4(ink_of(*value));
        if (!ImGui::ColorEdit4("##value", &color.x, ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar))
            return false;
        const auto byte = [](float share) { return static_cast<int>(std::lround(share * 255)); };
        *value = rgb(byte(color.x), byte(color.y), byte(color.z), byte(color.w));
        return true;
    }

    bool operator()(Lines* value) const {
        std::array ends{value->first, std::min(value->last, last_line)};
        if (!ImGui::SliderInt2("##value", ends.data(), 0, last_line, "%d", ImGuiSliderFlags_AlwaysClamp)) return false;
        *value = {ends[0], std::max(ends[0], ends[1])};
        return true;
    }
};

}  // namespace

bool edit_parameter(Gui& gui, const Parameter& parameter, int lines) {
    const bool changed = std::visit(Editor{gui, parameter, lines - 1}, parameter.value);
    gui.name_item("slider " + parameter.name);
    return changed;
}

void parameter_label(const std::string& name, const std::string& help) {
    ImGui::AlignTextToFramePadding();
    label(shortened(name, px(116)));
    tip(name + (help.empty() ? "" : ": " + help));
    ImGui::SameLine(px(122));
    ImGui::SetNextItemWidth(-1);
}

bool parameter_row(Gui& gui, const Parameter& parameter, int lines) {
    ImGui::PushID(parameter.name.c_str());
    parameter_label(parameter.name, parameter.help);
    const bool changed = edit_parameter(gui, parameter, lines);
    ImGui::PopID();
    return changed;
}

bool menu_item(Gui& gui, std::string_view text, bool selected) {
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::PushID(text.data(), text.data() + text.size());
    const bool clicked = ImGui::Selectable("##item", selected);
    ImGui::PopID();
    gui.name_item("item " + std::string(text));
    ImGui::SetCursorPos(start);
    label(text);
    return clicked;
}

}  // namespace hblank::debugger
