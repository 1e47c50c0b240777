#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <unordered_map>

#include "debugger/panels/panels.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

/// Tests handlers' and registers' names against the filter, each only once.
class NameFilter {
public:
    NameFilter(const Ui& ui, const std::string& text) : ui_(ui), filter_(text.c_str()) {}

    bool passes(const Event& event) {
        if (!filter_.IsActive()) return true;
        Address address = event.write.address;
        if (registers(address.device).empty()) address.index = 0;
        const auto [verdict, is_new] =
            verdicts_[(std::int64_t{event.cause.place} << 32) + event.cause.id * 3 + static_cast<int>(event.cause.kind)]
                .try_emplace(address_key(address));
        if (is_new) {
            const std::string names = ui_.cause_name(event.cause) + " " + address_name(ui_.names(), address);
            verdict->second = filter_.PassFilter(names.c_str());
        }
        return verdict->second;
    }

private:
    const Ui& ui_;
    ImGuiTextFilter filter_;
    std::unordered_map<std::int64_t, std::unordered_map<std::uint64_t, bool>> verdicts_;
};

bool is_overwritten(const Ui& ui, const Event& event) {
    return ui.inspection().overwritten()[&event - ui.record().events.data()];
}

std::vector<const Event*> listed_events(const Ui& ui) {
    const Settings& settings = ui.settings;
    NameFilter filter(ui, settings.write_filter);
    std::vector<const Event*> listed;
    for (const Event& event : ui.record().events) {
        const bool in_range =
            event.line == vblank_line ? settings.vblank_writes : !settings.writes_of_line || event.line == ui.line();
        if (in_range && (!settings.overwritten_only || is_overwritten(ui, event)) && filter.passes(event))
            listed.push_back(&event);
    }
    return listed;
}

void event_row(const Ui& ui, const Event& event, int row) {
    const Vram& names = ui.names();
    const auto& [address, before, after, builds_on] = event.write;
    const bool lost = is_overwritten(ui, event);
    if (begin_row(row) && event.line != vblank_line) {
        ui.select_line(event.line);
        ui.settings.changed("writes line", std::to_string(event.line));  // The list stays under the pointer.
    }
    if (lost) tip("Overwritten before anything was drawn with it. It still counts if the later write adds to it.");
    if (event.line == ui.line()) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, faded(ink::beam, 26));

    const ImU32 color = event.line > ui.line() && event.line >= ui.inspection().lines_shown() ? ink::faint : ink::text;
    label(event.line == vblank_line ? "-" : std::to_string(event.line), event.line == ui.line() ? ink::beam : ink::dim);
    cell(ui.cause_name(event.cause), ink_of(event.cause));
    cell(address_name(names, address), lost ? ink::error : color);
    ImGui::TableNextColumn();
    value_label(names, address, before, ink::dim);
    ImGui::TableNextColumn();
    value_label(names, address, after, lost ? ink::error : color);
    if (!lost) return;
    const float middle = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
    ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x - 2, middle},
                                        {ImGui::GetItemRectMax().x + 2, middle}, ink::error);
}

void draw_filters(const Ui& ui) {
    Settings& settings = ui.settings;
    ImGui::Checkbox("This line", &settings.writes_of_line);
    ImGui::SameLine();
    ImGui::Checkbox("VBLANK", &settings.vblank_writes);
    ImGui::SameLine();
    const auto lost = std::ranges::count_if(ui.record().events_of(settings.vblank_writes ? vblank_line : 0, INT_MAX),
                                            [&](const Event& event) { return is_overwritten(ui, event); });
    ImGui::PushStyleColor(ImGuiCol_Text, lost > 0 ? ink::error : ink::dim);
    ImGui::Checkbox(fmt::format("{} overwritten###lost", lost).c_str(), &settings.overwritten_only);
    ImGui::PopStyleColor();
    tip("Show only the writes that were overwritten before anything was drawn with them");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    text_field("Filter by name", settings.write_filter);
}

}  // namespace

void writes_panel(const Ui& ui) {
    draw_filters(ui);
    const std::vector<const Event*> listed = listed_events(ui);
    if (listed.empty()) return paragraph("No writes. One that changes nothing is not listed.");
    if (!begin_table("writes", {{"Line", 28}, {"Handler", -1}, {"Register", -1.4F}, {"Old", 80}, {"New", 80}})) return;

    const bool moved_line = ui.settings.changed("writes line", std::to_string(ui.line()));
    if (ui.settings.changed("writes frame", std::to_string(ui.record().number)) || moved_line) {
        const auto first = std::ranges::lower_bound(listed, ui.line(), {}, &Event::line) - listed.begin();
        const float row_height = ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
        ImGui::SetScrollY(row_height * to_float(std::max(static_cast<int>(first) - 3, 0)));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(listed.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) event_row(ui, *listed[row], row);
    }
    ImGui::EndTable();
}

}  // namespace hblank::debugger
