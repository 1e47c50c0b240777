#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "debugger/panels/panels.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

constexpr int entries_a_row = 32;

void describe_entry(const Ui& ui, const Address& address) {
    const Vram& names = ui.names();
    const Origin origin = ui.inspection().origins().of(address);
    const std::int64_t value = ui.inspection().vram().peek(address);
    ImGui::BeginTooltip();
    label(address_name(names, address));
    value_label(names, address, value);
    if (origin.changed_to(value)) {
        then_label("was", ink::dim);
        ImGui::SameLine();
        value_label(names, address, *origin.above, ink::dim);
    }
    origin_label(ui, origin);
    ImGui::EndTooltip();
}

bool is_in_pixel(const Ui& ui, const Palette& palette, int entry) {
    return std::ranges::any_of(ui.inspection().pixel(), [&](const PixelLayer& layer) {
        const Texel& texel = layer.fragment.texel;
        return layer.role != PixelLayer::Role::hidden && texel.palette == &palette && texel.entry == entry;
    });
}

void draw_entry(const Ui& ui, const Palette& palette, int entry, ImVec2 low, float side) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const Address address{Device::palette, palette.id(), entry};
    const ImVec2 high = moved(low, side - 1, side - 1);
    if (palette[entry].a < 255) draw.AddLine(moved(low, 0, side - 2), moved(low, side - 2, 0), ink::dim);
    draw.AddRectFilled(low, high, ink_of(palette[entry]));
    if (ui.inspection().origins().of(address).changed_to(ui.inspection().vram().peek(address))) {
        draw.AddRectFilled(moved(low, 0, side - 1), moved(high, 0, px(3)), ink::beam);
    }
    if (is_in_pixel(ui, palette, entry)) {
        draw.AddRect(low, high, ink::text);
        draw.AddRect(moved(low, 1, 1), moved(high, -1, -1), ink::well);
    }
    if (!ImGui::IsItemHovered() || !ImGui::IsMouseHoveringRect(low, moved(low, side, side))) return;
    describe_entry(ui, address);
    if (ImGui::IsMouseClicked(0)) ui.session.plot(address);
}

void draw_palette(const Ui& ui, const Palette& palette, float side) {
    const int count = std::max(entries_in_use(palette), 1);
    const float row_height = side + px(3);
    const ImVec2 title = ImGui::GetCursorScreenPos();
    const ImVec2 corner = moved(title, 0, ImGui::GetTextLineHeight() + px(2));
    const int rows = (count + entries_a_row - 1) / entries_a_row;
    ImGui::Dummy({side * entries_a_row, corner.y - title.y + row_height * to_float(rows)});
    if (!ImGui::IsItemVisible()) return;
    ImGui::GetWindowDrawList()->AddText(title, ink::dim, object_name(ui.names(), palette).c_str());
    for (int entry = 0; entry < count; ++entry) {
        const auto [row, column] = std::div(entry, entries_a_row);
        draw_entry(ui, palette, entry, moved(corner, to_float(column) * side, to_float(row) * row_height), side);
    }
}

}  // namespace

void palettes_panel(const Ui& ui) {
    if (ui.record().population.palettes == 0) return paragraph("This ROM has no palettes: its art is RGBA.");
    label("Underlined entries changed on this line.", ink::beam);
    then_label("Click one to plot it.", ink::dim);
    const float side = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize) / entries_a_row);
    ImGui::BeginChild("palettes");
    for (int id = 0; id < ui.record().population.palettes; ++id)
        draw_palette(ui, ui.inspection().vram().palettes()[id], side);
    ImGui::EndChild();
}

}  // namespace hblank::debugger
