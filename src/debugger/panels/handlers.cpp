#include <fmt/format.h>

#include "debugger/panels/panels.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

std::string time_text(HandlerTime time) {
    const double microseconds = static_cast<double>(time.nanoseconds) / 1000;
    if (time.calls == 0) return "not run";
    return microseconds < 999 ? fmt::format("{:.3g} µs", microseconds) : fmt::format("{:.1f} ms", microseconds / 1000);
}

void handler_row(const Ui& ui, const Handler& handler, int writes) {
    Handler* live = ui.session.shows_live_objects() ? &ui.session.rom().handlers()[handler.id] : nullptr;
    const FrameRecord& record = ui.record();
    const HandlerTime time = record.time_of(handler.id);
    const bool ran = time.calls > 0 && (live == nullptr || !live->muted);
    const ImU32 color = ran ? ink::text : ink::faint;
    ImGui::PushID(handler.id);
    ImGui::TableNextColumn();
    if (live != nullptr) {
        if (bool muted = live->muted; small_check("##mute", muted)) ui.session.set_muted(*live, muted);
        ui.gui.name_item("mute " + handler.name);
        tip("It is not called in the frames to come. The frame on show is previewed without its writes.");
    }
    cell(handler.name, ran ? ink::handler : ink::faint);
    cell(place_text(handler.added_at), color);
    const int bottom = record.size.height - 1;
    const int last = handler.lines.first <= bottom ? std::min(handler.lines.last, bottom) : handler.lines.last;
    cell(handler.lines.first == last ? std::to_string(last) : fmt::format("{}..{}", handler.lines.first, last), color);
    cell(std::to_string(writes), color);
    cell(time_text(time), color);
    tip(fmt::format("{} calls in this frame, with the time taken to record their writes", time.calls));
    ImGui::PopID();
}

}  // namespace

void handlers_panel(const Ui& ui) {
    if (!begin_table("handlers",
                     {{"Mute", 34}, {"Handler", -1}, {"Added at", -1.1F}, {"Lines", 62}, {"Writes", 44}, {"Time", 58}}))
        return;
    const FrameRecord& record = ui.record();
    const Bank<Handler>& handlers = (ui.session.shows_live_objects() ? ui.session.rom() : ui.names()).handlers();
    std::vector<int> writes(handlers.count());
    for (const Event& event : record.events_of(0, INT_MAX)) {
        if (event.cause.kind == Cause::Kind::handler) ++writes[event.cause.id];
    }
    // Those that the game has switched off come last.
    for (const bool enabled : {true, false}) {
        for (const Handler& handler : handlers) {
            if (handler.enabled == enabled) handler_row(ui, handler, writes[handler.id]);
        }
    }
    if (handlers.empty()) {
        cell("");
        cell("None", ink::faint);
    }
    ImGui::EndTable();
}

}  // namespace hblank::debugger
