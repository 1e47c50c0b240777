#include "debugger/theme.hpp"

#include <initializer_list>

namespace hblank::debugger {

ImGuiStyle theme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {6, 5};
    style.FramePadding = {6, 3};
    style.CellPadding = {5, 2};
    style.ItemSpacing = {6, 4};
    style.ScrollbarSize = 10;
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 3;
    // Those need a filtered texture, and SDL's are sharp.
    style.AntiAliasedLinesUseTex = false;
    style.ScaleAllSizes(scale);

    const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
    };
    paint(ink::window, {ImGuiCol_WindowBg});
    paint(ink::panel, {ImGuiCol_Tab, ImGuiCol_ScrollbarBg});
    paint(ink_of(0x1f2330), {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg, ImGuiCol_Border});
    paint(ink::text, {ImGuiCol_Text});
    paint(ink::dim, {ImGuiCol_TextDisabled});
    paint(ink::control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TableBorderLight,
                         ImGuiCol_TableBorderStrong});
    paint(ink::hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_TabHovered,
                         ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    paint(ink::chosen, {ImGuiCol_ButtonActive, ImGuiCol_TabActive, ImGuiCol_Header, ImGuiCol_HeaderActive});
    paint(ink::handler, {ImGuiCol_CheckMark});
    paint(ink_of(0x4a74b8), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(ink_of(0xffffff, 6), {ImGuiCol_TableRowBgAlt});
    return style;
}

}  // namespace hblank::debugger
