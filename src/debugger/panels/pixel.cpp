#include <fmt/format.h>

#include "debugger/panels/panels.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

using Role = PixelLayer::Role;

std::string owner_text(const Vram& names, const Fragment& fragment) {
    if (fragment.screen_wide) return "The screen";
    if (fragment.owner == nullptr) return "The backdrop";
    std::string name = object_name(names, *fragment.owner);
    if (fragment.window_fill) return "The window colour of " + name;
    if (name.starts_with(device_name(fragment.owner->device()))) return name;
    return (fragment.owner->device() == Device::plane ? "Plane " : "Sprite ") + name;
}

std::string role_text(const PixelLayer& layer, bool in_front) {
    const Fragment& fragment = layer.fragment;
    if (fragment.screen_wide) {
        const auto [x, line] = fragment.texel.position;
        return fmt::format("makes it from {}, at x {}, line {}", color_text(fragment.texel.color), x, line);
    }
    if (layer.role == Role::hidden) return "is hidden behind it";
    if (layer.role == Role::shown) return in_front ? "is what you see" : "shows through";
    return fmt::format("is blended: {}, {:.0f}%", blend_name(fragment.blend), fragment.shaded.a / 2.55);
}

void influence_rows(const Ui& ui, const PixelLayer& layer) {
    if (!ImGui::BeginTable("influences", 3, ImGuiTableFlags_SizingStretchSame)) return;
    for (const float share : {1.0F, 0.9F, 1.7F}) ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, share);
    for (const auto& [address, value, origin] : layer.influences) {
        const bool is_register = !registers(address.device).empty();
        if (!is_register && !origin.written()) continue;
        cell(is_register ? field_name(ui.names(), address) : address_name(ui.names(), address), ink::dim);
        ImGui::TableNextColumn();
        value_label(ui.names(), address, value);
        ImGui::TableNextColumn();
        origin_label(ui, origin);
        if (!origin.written()) label("set before this frame", ink::faint);
    }
    ImGui::EndTable();
}

void draw_layer(const Ui& ui, const PixelLayer& layer, bool in_front) {
    const Fragment& fragment = layer.fragment;
    const bool hidden = layer.role == Role::hidden;
    ImGui::Separator();
    swatch(fragment.shaded);
    then_label(owner_text(ui.names(), fragment), hidden ? ink::dim : ink::text);
    then_label(role_text(layer, in_front), hidden ? ink::dim : ink::drawn);
    ImGui::Indent();
    if (fragment.owner != nullptr && !fragment.window_fill) {
        paragraph(texel_text(ui.names(), fragment.texel), hidden ? ink::dim : ink::text);
    }
    if (!hidden) influence_rows(ui, layer);
    ImGui::Unindent();
}

}  // namespace

void pixel_panel(const Ui& ui) {
    const std::optional<int> x = ui.choices().pixel_x;
    const std::vector<PixelLayer>& layers = ui.inspection().pixel();
    if (!x)
        return paragraph("Click a pixel of the picture to see what it is made of, and which handlers had a say in it.");
    if (layers.empty()) return paragraph(fmt::format("The pixel at x {}, line {} is not drawn yet.", *x, ui.line()));

    const Color color = layers.front().fragment.result;
    swatch(color);
    then_label(fmt::format("The pixel at x {}, line {} is {}", *x, ui.line(), color_text(color)));
    ImGui::SameLine(ImGui::GetContentRegionAvail().x - px(46));
    if (ImGui::SmallButton("Clear")) {
        ui.choices().pixel_x.reset();
        ui.choices().sprite.reset();
    }
    for (int id = 0; const PixelLayer& layer : layers) {
        ImGui::PushID(id++);
        draw_layer(ui, layer, &layer.fragment == &front_fragment(layers));
        ImGui::PopID();
    }
}

}  // namespace hblank::debugger
