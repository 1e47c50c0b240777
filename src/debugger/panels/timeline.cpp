#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "debugger/panels/panels.hpp"

namespace hblank::debugger {

void timeline_panel(const Ui& ui) {
    const History& history = ui.session.history();
    const int shown = ui.session.cursor().frame;
    const int first = history.first_frame();
    const int last = history.last_frame();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x - px(156), px(18)};

    // The newest frame is at the right once there are ten seconds, which is the least that the track spans.
    const int span = std::max(last - first, 10 * frames_per_second);
    const float knob = px(3);
    const float frame_width = (size.x - 2 * knob) / to_float(span);
    const auto x_of = [&](int frame) { return std::round(knob + to_float(frame - first) * frame_width); };

    ImGui::InvisibleButton("timeline", size);
    ui.gui.name_item("timeline");
    const float pointed_at =
        std::clamp((ImGui::GetIO().MousePos.x - corner.x - knob) / frame_width, 0.0F, to_float(last - first));
    const int pointed = first + static_cast<int>(std::lround(pointed_at));
    if (ImGui::IsItemActive()) ui.session.move([pointed](Playhead& head) { head.seek(pointed); });
    tip(fmt::format(
        "Frame {}. Drag to look back: frames {} to {} are kept, in {:.1f} MB. A tall mark is a change of scene.",
        pointed, first, last, static_cast<double>(history.bytes()) / 1e6));

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(corner, moved(corner, size.x, size.y), ink::panel);
    draw.AddRectFilled(corner, moved(corner, x_of(last), size.y), ink::control);
    draw.AddRectFilled(corner, moved(corner, x_of(shown), size.y), faded(ink::chosen, 170));
    for (int frame = first + 1; frame <= last; ++frame) {
        const FrameSummary& now = history.summary(frame);
        const FrameSummary& before = history.summary(frame - 1);
        if (now.era == before.era && now.scene_clocks.size() == before.scene_clocks.size()) continue;
        draw.AddRectFilled(moved(corner, x_of(frame) - 1, 0), moved(corner, x_of(frame) + 1, size.y), ink::handler);
    }
    const int label_step = frames_per_second * (span > 15 * frames_per_second ? 2 : 1);
    for (int frame = (first + label_step - 1) / label_step * label_step; frame <= first + span; frame += label_step) {
        const float x = x_of(frame);
        draw.AddRectFilled(moved(corner, x, size.y / 2), moved(corner, x + 1, size.y), ink::faint);
        if (x + px(50) > size.x) continue;
        draw.AddText(moved(corner, x + px(5), px(1)), frame <= last ? ink::dim : ink::faint,
                     std::to_string(frame).c_str());
    }
    draw.AddRectFilled(moved(corner, x_of(shown) - knob, 0), moved(corner, x_of(shown) + knob, size.y), ink::beam,
                       px(2));

    if (shown < last) {
        then_label(fmt::format("{:.2f} s back", to_float(last - shown) / frames_per_second), ink::waiting);
    } else {
        then_label("Newest frame", ink::dim);
    }
}

}  // namespace hblank::debugger
