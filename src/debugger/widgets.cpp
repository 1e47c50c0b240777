#include "debugger/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/look/stopped_frame.hpp"
#include "debugger/imgui_backend.hpp"
#include "debugger/ui.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

float width_of(std::string_view text) { return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x; }

void draw_arrow(ImVec2 middle, ImGuiDir direction) {
    const float reach = direction == ImGuiDir_Left || direction == ImGuiDir_Up ? -px(4) : px(4);
    const bool across = direction == ImGuiDir_Left || direction == ImGuiDir_Right;
    const auto corner = [&](float along, float aside) {
        return across ? moved(middle, along, aside) : moved(middle, -aside, along);
    };
    ImGui::GetWindowDrawList()->AddTriangleFilled(corner(reach, 0), corner(-reach, reach * 1.2F),
                                                  corner(-reach, -reach * 1.2F), ink::text);
}

}  // namespace

float px(float length) { return std::round(length * std::max(1.0F, ImGui::GetFontSize() / font_size)); }

ImU32 ink_of(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }

ImU32 ink_of(Cause cause) {
    if (cause.kind == Cause::Kind::vblank) return ink::dim;
    return cause.kind == Cause::Kind::handler ? ink::handler : ink::effect;
}

Picture picture_of(const Image& rgba) { return {rgba.colors.data(), rgba.size, rgba.size.width}; }

Canvas stopped_picture(const Inspection& inspection, Rect area) {
    const Image& before = inspection.frame_before().picture;
    const Image& now = inspection.frame().picture;
    Canvas canvas =
        before.size == now.size ? Canvas(crop(picture_of(before), area)) : Canvas({area.width, area.height}, black);
    area.height = std::clamp(inspection.lines_shown() - area.y, 0, area.height);
    paste(crop(picture_of(now), area), canvas.rows());
    dim_undrawn(canvas.rows(), area.height);
    return canvas;
}

void label(std::string_view text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

void then_label(std::string_view text, ImU32 color) {
    ImGui::SameLine();
    label(text, color);
}

void paragraph(std::string_view text, ImU32 color) {
    ImGui::PushTextWrapPos();
    label(text, color);
    ImGui::PopTextWrapPos();
}

void tip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(420));
    label(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

std::string shortened(std::string text, float width) {
    if (width_of(text) <= width) return text;
    const char* end = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width - width_of(".."), 0, text.c_str(), nullptr, &end);
    text.resize(end - text.c_str());
    return text + "..";
}

void swatch(Color color) {
    const float side = ImGui::GetTextLineHeight();
    ImGui::ColorButton(
        "##swatch", ImGui::ColorConvertU32ToFloat4(ink_of(color)),
        ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
        {side, side});
}

ImVec2 begin_layout() {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(display);
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const ImVec2 content{std::max(display.x, px(1120)) - 2 * padding.x, std::max(display.y, px(560)) - 2 * padding.y};
    ImGui::SetNextWindowContentSize(content);
    ImGui::Begin("debugger", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::BeginChild("content", content);
    return content;
}

void end_layout() {
    ImGui::EndChild();
    ImGui::End();
}

void box(const char* id, ImVec2 size, const std::function<void()>& content, ImU32 ground, ImGuiWindowFlags flags) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ground);
    const bool visible = ImGui::BeginChild(id, size, true, flags);
    ImGui::PopStyleColor();
    if (visible) content();
    ImGui::EndChild();
}

void banner(const char* id, const std::string& text, ImU32 color) {
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float text_height = ImGui::CalcTextSize(text.c_str(), nullptr, false, room.x - 2 * style.WindowPadding.x).y;
    const float height = std::min(text_height + 2 * style.WindowPadding.y, std::floor(room.y * 0.25F));
    box(id, {0, height}, [&] { paragraph(text, color); }, faded(color, 36));
}

bool key_button(std::string_view text, std::string_view key, ImGuiDir arrow, float least_width) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float arrow_width = arrow == ImGuiDir_None ? 0 : px(14);
    const float cap_width = std::max(px(16), width_of(key) + px(8));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(least_width, arrow_width + width_of(text) + cap_width + 3 * padding.x),
                      ImGui::GetFrameHeight()};

    ImGui::PushID(key.data(), key.data() + key.size());
    const bool pressed = ImGui::Button("##key", size);
    ImGui::PopID();

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (arrow != ImGuiDir_None) draw_arrow(moved(corner, padding.x + px(5), size.y / 2), arrow);
    draw.AddText(moved(corner, padding.x + arrow_width, padding.y), ImGui::GetColorU32(ink::text), text.data(),
                 text.data() + text.size());
    const ImVec2 cap = moved(corner, size.x - cap_width - px(3), px(2));
    draw.AddRectFilled(cap, moved(cap, cap_width, size.y - px(4)), ink::well, px(2));
    draw.AddText({cap.x + (cap_width - width_of(key)) / 2, corner.y + padding.y}, ImGui::GetColorU32(ink::beam),
                 key.data(), key.data() + key.size());
    return pressed;
}

bool text_field(const char* hint, std::string& text) {
    std::array<char, 256> letters{};
    text.copy(letters.data(), letters.size() - 1);
    ImGui::InputTextWithHint("##text", hint, letters.data(), letters.size());
    text = letters.data();
    return ImGui::IsItemDeactivated() && imgui_backend::enter_pressed();
}

bool small_check(const char* id, bool& value) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, 0});
    const bool changed = ImGui::Checkbox(id, &value);
    ImGui::PopStyleVar();
    return changed;
}

bool begin_table(const char* id, std::initializer_list<Column> columns) {
    constexpr ImGuiTableFlags flags = ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX;
    if (!ImGui::BeginTable(id, static_cast<int>(columns.size()), flags)) return false;
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const auto& [title, width] : columns) {
        ImGui::TableSetupColumn(title,
                                width < 0 ? ImGuiTableColumnFlags_WidthStretch : ImGuiTableColumnFlags_WidthFixed,
                                width < 0 ? -width : px(width));
    }
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    for (const Column& column : columns) cell(column.title, ink::dim);
    return true;
}

bool begin_row(int id, bool selected) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::PushID(id);
    const bool clicked = ImGui::Selectable("##row", selected, ImGuiSelectableFlags_SpanAllColumns);
    ImGui::PopID();
    ImGui::SetCursorPos(start);
    return clicked;
}

void cell(std::string_view text, ImU32 color) {
    ImGui::TableNextColumn();
    const std::string fitting = shortened(std::string(text), ImGui::GetContentRegionAvail().x + px(2));
    label(fitting, color);
    if (fitting != text) tip(text);
}

void value_label(const Vram& live, const Address& address, std::int64_t value, ImU32 color) {
    if (value_type(live, address) == RegisterType::color) {
        swatch(value_color(value));
        ImGui::SameLine(0, px(4));
    }
    const std::string text = value_text(live, address, value);
    label(text, color);
    if (ImGui::GetItemRectSize().x > px(80)) tip(text);
}

void origin_label(const Ui& ui, const Origin& origin) {
    std::string effect = origin.effect != nullptr ? ui.cause_name(origin.effect->cause) : "";
    if (const Event* event = origin.code) {
        if (!effect.empty()) effect.insert(0, " + ");
        const std::string name = ui.cause_name(event->cause);
        const std::string whole = event->line == vblank_line ? name : fmt::format("{}, line {}", name, event->line);
        const float room = ImGui::GetContentRegionAvail().x - width_of(effect);
        const bool fits = width_of(whole) <= room;
        label(fits ? whole : shortened(name, room), ink_of(event->cause));
        if (!fits) tip(whole + effect);
        if (!effect.empty()) ImGui::SameLine(0, 0);
    }
    if (!effect.empty()) label(effect, ink::effect);
}

}  // namespace hblank::debugger
