#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/words.hpp"
#include "console/saved_text.hpp"
#include "debugger/panels/panels.hpp"

namespace hblank::debugger {
namespace {

constexpr int plotted_frames = 5 * frames_per_second;

/// A watched variable in some frames in a row. It is not a number in those that do not give it.
struct Watched {
    Watched(const History& history, Lines frames, const std::string& name, std::size_t likely_place) {
        for (int frame = frames.first; frame <= frames.last; ++frame) {
            const std::vector<FrameOutput::Watch>& watches = history.summary(frame).output.watches;
            const bool is_there = likely_place < watches.size() && watches[likely_place].name == name;
            const int place = is_there ? static_cast<int>(likely_place) : find_name(watches, name);
            const double value = values.emplace_back(place < 0 ? NAN : watches[place].value);
            if (!std::isfinite(value)) continue;
            least = std::min(least, value);
            most = std::max(most, value);
        }
    }

    std::vector<double> values;
    double least = INFINITY;
    double most = -INFINITY;
};

void go_to_frame(const Ui& ui, int frame) {
    ui.session.move([frame](Playhead& head) { head.seek(frame); });
}

/// The newest that are kept, unless the frame on show would be out of sight.
Lines frames_to_plot(const Ui& ui) {
    const History& history = ui.session.history();
    const int last = std::min(history.last_frame(), ui.session.cursor().frame + plotted_frames / 2);
    return {std::max(history.first_frame(), last - plotted_frames), last};
}

void plot_watch(const Ui& ui, const std::string& name, std::size_t place) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), px(26)};
    const bool is_clicked = ImGui::InvisibleButton("plot", size);
    ui.gui.name_item("watch " + name);
    if (!ImGui::IsItemVisible()) return;
    const Lines frames = frames_to_plot(ui);
    const Watched watched(ui.session.history(), frames, name, place);
    const float step = (size.x - 2) / plotted_frames;
    const auto point_of = [&](int at) {
        const double span = watched.most - watched.least;
        const double share = span > 0 && std::isfinite(span) ? (watched.most - watched.values[at]) / span : 0.5;
        return moved(corner, to_float(at) * step, 2 + static_cast<float>(share) * (size.y - 4));
    };

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(corner, moved(corner, size.x, size.y), ink::well);
    const float now = std::floor(to_float(ui.session.cursor().frame - frames.first) * step);
    draw.AddRectFilled(moved(corner, now, 0), moved(corner, now + 1, size.y), ink::beam);
    for (int at = 0; at < std::ssize(watched.values); ++at) {
        if (!std::isfinite(watched.values[at])) continue;
        const bool joins = at > 0 && std::isfinite(watched.values[at - 1]);
        draw.AddLine(joins ? point_of(at - 1) : moved(point_of(at), 1, 0), point_of(at), ink::handler);
    }

    if (!ImGui::IsItemHovered()) return;
    const int pointed =
        std::clamp(static_cast<int>((ImGui::GetIO().MousePos.x - corner.x) / step), 0, frames.last - frames.first);
    tip(fmt::format("Frame {}: {:g}\nThe plot runs from {:g} to {:g}. Click to go to that frame.",
                    frames.first + pointed, watched.values[pointed], watched.least, watched.most));
    if (is_clicked) go_to_frame(ui, frames.first + pointed);
}

void list_watches(const Ui& ui, const FrameOutput& output) {
    if (output.watches.empty()) paragraph("A game plots a variable here with watch(name, value) in each frame.");
    for (std::size_t place = 0; place < output.watches.size(); ++place) {
        const auto& [name, value] = output.watches[place];
        ImGui::PushID(static_cast<int>(place));
        ImGui::AlignTextToFramePadding();
        label(shortened(name, px(106)));
        ImGui::SameLine(px(112));
        label(fmt::format("{:.7g}", value), ink::beam);
        ImGui::SameLine(px(204));
        plot_watch(ui, name, place);
        ImGui::PopID();
    }
}

void list_requests(const FrameOutput& output, int frame) {
    const FrameOutput::Music& music = output.music;
    if (music.file != nullptr) {
        label(fmt::format("Music: {}, {:.1f} s after its start, volume {:.2g}", music.file->name,
                          to_float(frame - music.started) / frames_per_second, music.volume));
    }
    for (const auto& [name, value] : output.saves)
        label(value ? "Saves " + saved_line(name, *value) : "Erases " + name);
    if (output.quits) label("Quits");
}

/// Those of the frame on show, and then the latest before it.
void list_sounds(const Ui& ui) {
    constexpr int most_earlier = 12;
    const History& history = ui.session.history();
    const int shown = ui.session.cursor().frame;
    int count = 0;
    for (int frame = shown; frame >= history.first_frame() && count < most_earlier; --frame) {
        for (const auto& [file, options] : history.summary(frame).output.sounds) {
            ImGui::PushID(count++);
            if (ImGui::Selectable("##sound", frame == shown)) go_to_frame(ui, frame);
            ui.gui.name_item(fmt::format("sound {} {}", frame, file->name));
            ImGui::PopID();
            ImGui::SameLine(px(2));
            label(fmt::format("Frame {}", frame), frame == shown ? ink::beam : ink::dim);
            ImGui::SameLine(px(112));
            label(fmt::format("{}, volume {:.2g}, pan {:.2g}", file->name, options.volume, options.pan),
                  frame == shown ? ink::text : ink::dim);
        }
    }
    if (count == 0) label("No sounds so far.", ink::dim);
}

}  // namespace

void game_panel(const Ui& ui) {
    const int frame = ui.session.cursor().frame;
    const FrameOutput& output = ui.session.history().summary(frame).output;
    small_check("##boxes", ui.settings.shows_boxes);
    ui.gui.name_item("boxes");
    then_label(fmt::format("Draw the boxes from show_box(): {} in this frame", output.boxes.size()));
    list_watches(ui, output);
    ImGui::Separator();
    list_requests(output, frame);
    list_sounds(ui);
}

}  // namespace hblank::debugger
