#include "debugger/panels/panels.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

void register_row(const Ui& ui, const Address& address, std::int64_t value) {
    const Origin origin = ui.inspection().origins().of(address);
    const bool changed = origin.changed_to(value);
    if (begin_row(address.index)) ui.session.plot(address);
    if (!ImGui::IsItemVisible()) return;
    if (changed) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, faded(ink::beam, 22));
    ImGui::Indent(px(10));
    label(registers(address.device)[address.index].name, origin.written() ? ink::text : ink::dim);
    ImGui::Unindent(px(10));
    ImGui::TableNextColumn();
    value_label(ui.names(), address, value, changed ? ink::beam : ink::text);
    ImGui::TableNextColumn();
    if (changed) value_label(ui.names(), address, *origin.above, ink::dim);
    ImGui::TableNextColumn();
    origin_label(ui, origin);
}

bool is_absent(const Ui& ui, int plane) { return !is_on_line(ui.inspection().vram().planes()[plane], ui.line()); }

void object_rows(const Ui& ui, Device device, int id) {
    const Inspection& inspection = ui.inspection();
    ImGui::PushID(static_cast<int>(device));
    ImGui::PushID(id);
    ImGui::TableNextRow();
    ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, ink::control);
    cell(object_name(ui.names(), device, id));
    const bool absent = device == Device::plane && is_absent(ui, id);
    if (absent && ImGui::TableSetColumnIndex(3)) label("not on this line", ink::dim);
    for (Address at{device, id, 0}; at.index < std::ssize(registers(device)); ++at.index) {
        const std::int64_t value = inspection.vram().peek(at);
        const bool brief = absent && id != ui.choices().plane;
        const bool wanted =
            brief ? inspection.origins().of(at).changed_to(value) : inspection.origins().in_use(at, value);
        if (wanted || ui.settings.all_registers) register_row(ui, at, value);
    }
    ImGui::PopID();
    ImGui::PopID();
}

}  // namespace

void registers_panel(const Ui& ui) {
    small_check("Show unused ones", ui.settings.all_registers);
    ImGui::SameLine(0, px(16));
    label("Yellow changed on this line.", ink::beam);
    then_label("Click to plot.", ink::dim);
    if (!begin_table("registers", {{"Register", -1.15F}, {"Value", -0.98F}, {"Line above", -0.8F}, {"Set by", -1.55F}}))
        return;

    // What is selected comes first.
    const Choices& choices = ui.choices();
    const Population& population = ui.record().population;
    if (choices.sprite && *choices.sprite < population.sprites) object_rows(ui, Device::sprite, *choices.sprite);
    if (choices.plane < population.planes) object_rows(ui, Device::plane, choices.plane);
    for (int id = 0; id < population.planes; ++id) {
        if (id != choices.plane && !is_absent(ui, id)) object_rows(ui, Device::plane, id);
    }
    object_rows(ui, Device::screen, 0);
    for (int id = 0; id < population.planes; ++id) {
        if (id != choices.plane && is_absent(ui, id)) object_rows(ui, Device::plane, id);
    }
    ImGui::EndTable();
}

}  // namespace hblank::debugger
