#include <algorithm>

#include "debugger/panels/panels.hpp"
#include "debugger/parameters.hpp"
#include "effects/parameter_text.hpp"
#include "history/report/names.hpp"
#include "platform/shell.hpp"

namespace hblank::debugger {
namespace {

/// Returns whether any changed.
bool edit_all(const Ui& ui, const Parameters& parameters) {
    bool any = false;
    for (const Parameter& parameter : parameters) {
        if (!parameter_row(ui.gui, parameter, ui.record().size.height)) continue;
        ui.session.transport().console().note_tuned(parameter);
        any = true;
    }
    return any;
}

void copy_button(const Ui& ui) {
    std::string options;
    for (const std::string& word : ui.session.transport().console().options())
        options += (options.empty() ? "" : " ") + platform::shell_word(word);
    if (ImGui::Button("Copy as options")) ImGui::SetClipboardText(options.c_str());
    ui.gui.name_item("copy");
    tip(options);
    then_label(shortened(options, ImGui::GetContentRegionAvail().x - ImGui::GetItemRectSize().x - px(8)), ink::dim);
}

/// Those that are not also an effect's.
Parameters own_tunables(const Rom& rom) {
    Parameters own = rom.tunables();
    for (const EffectBinding& binding : rom.effects()) {
        for (const Parameter& taken : binding.effect->all_parameters()) {
            std::erase_if(own, [&](const Parameter& tunable) { return field_of(tunable) == field_of(taken); });
        }
    }
    return own;
}

void edit_effect(const Ui& ui, const EffectBinding& first) {
    const Rom& rom = ui.session.rom();
    const auto others = std::ranges::count(rom.effects(), first.effect, &EffectBinding::effect) - 1;
    ImGui::PushID(first.effect.get());
    label(first.effect->effect_name(), ink::effect);
    then_label("on " + object_name(rom, *first.target) + (others > 0 ? " and " + std::to_string(others) + " more" : ""),
               ink::dim);
    if (edit_all(ui, first.effect->all_parameters())) ui.session.start_preview();
    ImGui::PopID();
}

}  // namespace

void sliders_panel(const Ui& ui) {
    Rom& rom = ui.session.rom();
    if (rom.effects().empty() && rom.tunables().empty()) {
        return paragraph(
            "Nothing to adjust. Effects appear here, and so does each value that the ROM declares with tunable().");
    }
    copy_button(ui);
    // The log has no place for such a move, so a replay or a reload would not repeat it.
    const bool after_vblank = rom.in_frame() && rom.line() == 0;
    if (after_vblank) paragraph("Sliders cannot move between VBLANK and line 0. Step one line first.", ink::waiting);
    ImGui::BeginChild("sliders");
    ImGui::BeginDisabled(after_vblank);
    if (const Parameters own = own_tunables(rom); !own.empty()) {
        label("The ROM's own", ink::handler);
        then_label("show in the frames to come", ink::dim);
        edit_all(ui, own);
    }
    std::set<const Effect*> listed;
    for (const EffectBinding& binding : rom.effects()) {
        if (listed.insert(binding.effect.get()).second) edit_effect(ui, binding);
    }
    ImGui::EndDisabled();
    ImGui::EndChild();
}

}  // namespace hblank::debugger
