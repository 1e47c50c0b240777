#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "debugger/panels/panels.hpp"
#include "history/inspect/plane_view.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

void choose_plane(const Ui& ui) {
    int& chosen = ui.choices().plane;
    ImGui::SetNextItemWidth(px(170));
    if (!ImGui::BeginCombo("##plane", object_name(ui.names(), Device::plane, chosen).c_str())) return;
    for (int id = 0; id < ui.record().population.planes; ++id) {
        if (ImGui::Selectable(object_name(ui.names(), Device::plane, id).c_str(), id == chosen)) chosen = id;
    }
    ImGui::EndCombo();
}

/// Those above the beam.
std::span<const LinePath> spans_shown(const Ui& ui) {
    const std::vector<LinePath>& all = ui.inspection().frame().spans;
    return {all.begin(), std::ranges::lower_bound(all, ui.inspection().lines_shown(), {}, &LinePath::line)};
}

void draw_legend(std::span<const LinePath> spans, int line) {
    const auto span = std::ranges::find(spans, line, &LinePath::line);
    if (span == spans.end()) {
        label(fmt::format("Line {} has not read this plane.", line), ink::dim);
        return;
    }
    label(fmt::format("Line {}", line), ink_of(selected_span_color));
    then_label(fmt::format("starts at {}, {}", span->points.front().x, span->points.front().y),
               ink_of(span_start_color));
    then_label(fmt::format("and ends at {}, {}", span->points.back().x, span->points.back().y), ink_of(span_end_color));
}

/// On a large display each pixel of a view is several of the window's, which bounds the work.
float grain() { return std::round(px(100) / 100); }

Size pixels_in(ImVec2 room) {
    return {std::max(1, static_cast<int>(room.x / grain())), std::max(1, static_cast<int>(room.y / grain()))};
}

ImVec2 size_of(const PlaneWindow& window) {
    return {to_float(window.size.width * window.zoom) * grain(), to_float(window.size.height * window.zoom) * grain()};
}

/// In the middle of the room.
void draw_view(const Ui& ui, const std::string& name, const Plane& plane, const PlaneWindow& window, ImVec2 room) {
    if (ui.settings.changed(name, fmt::format("{} {} {} {}", ui.inspection().revision(), plane.id(), window.size.width,
                                              window.size.height))) {
        ui.gui.upload(name, picture_of(draw_plane_view(plane, window, spans_shown(ui), ui.line())));
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = size_of(window);
    const ImVec2 low = moved(corner, std::floor((room.x - size.x) / 2), std::floor((room.y - size.y) / 2));
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(corner, moved(corner, room.x, room.y), ink::well);
    draw.AddImage(ui.gui.texture(name), low, moved(low, size.x, size.y));

    const float scale = to_float(window.zoom) * grain() / to_float(window.step);
    const ImVec2 origin = moved(low, -to_float(window.origin.x) * scale, -to_float(window.origin.y) * scale);
    if (name == "whole plane") {
        draw.AddRect(origin, moved(origin, to_float(plane.size().width) * scale, to_float(plane.size().height) * scale),
                     faded(ink::text, 60));
    }
    ImGui::Dummy(room);
    if (!ImGui::IsItemHovered() || !ImGui::IsMouseHoveringRect(low, moved(low, size.x, size.y))) return;
    const ImVec2 mouse = moved(ImGui::GetIO().MousePos, -low.x, -low.y);
    const Point at{window.origin.x + static_cast<int>(mouse.x / scale),
                   window.origin.y + static_cast<int>(mouse.y / scale)};
    const auto texel = texel_at(plane, at);
    tip(texel ? texel_text(ui.names(), *texel) : fmt::format("{}, {}: clear", at.x, at.y));
}

/// The whole plane takes a strip along one side, and the close-up the rest.
void draw_both_views(const Ui& ui, const Plane& plane, ImVec2 room) {
    const bool wide = plane.size().width > 3 * plane.size().height;
    const ImVec2 gap = ImGui::GetStyle().ItemSpacing;
    const PlaneWindow whole =
        whole_plane(plane, pixels_in(wide ? ImVec2{room.x, room.y / 3} : ImVec2{room.x * 0.36F, room.y}));
    const ImVec2 strip = wide ? ImVec2{room.x, size_of(whole).y} : ImVec2{size_of(whole).x, room.y};
    draw_view(ui, "whole plane", plane, whole, strip);
    if (!wide) ImGui::SameLine();
    room = wide ? moved(room, 0, -strip.y - gap.y) : moved(room, -strip.x - gap.x, 0);
    draw_view(ui, "close-up", plane, around_spans(ui.inspection().frame().spans, ui.line(), pixels_in(room)), room);
}

}  // namespace

void plane_panel(const Ui& ui) {
    if (ui.record().population.planes == 0) return paragraph("This ROM has no planes.");
    if (ui.choices().plane >= ui.record().population.planes) ui.choices().plane = 0;
    choose_plane(ui);
    const Plane& plane = ui.inspection().vram().planes()[ui.choices().plane];
    if (plane.source == nullptr) return paragraph("It has no source on this line.");
    then_label(fmt::format("{}x{}", plane.size().width, plane.size().height), ink::dim);

    const ImVec2 room = moved(ImGui::GetContentRegionAvail(), 0, -ImGui::GetTextLineHeightWithSpacing());
    const PlaneWindow whole = whole_plane(plane, pixels_in(room));
    if (whole.step > 1) {
        ImGui::SameLine(0, px(16));
        ImGui::Checkbox("With a close-up", &ui.settings.plane_close_up);
    }
    if (whole.step > 1 && ui.settings.plane_close_up) {
        draw_both_views(ui, plane, room);
    } else {
        draw_view(ui, "whole plane", plane, whole, room);
    }
    draw_legend(spans_shown(ui), ui.line());
}

}  // namespace hblank::debugger
