#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "base/look/filter.hpp"
#include "debugger/gui_view.hpp"
#include "effects/periods.hpp"
#include "tuning/tuning_view.hpp"
#include "tuning/view/panels.hpp"
#include "window/note_text.hpp"

namespace hblank::tuning {
namespace {

std::string loop_text(const Ppu& ppu) {
    const std::optional<int> frames = loop_length(periods_of(ppu));
    if (!frames) return fmt::format("Does not loop within {} s", longest_loop / frames_per_second);
    if (*frames == 1) return "Nothing moves yet";
    return fmt::format("Loops in {} frames, {:.3g} s", *frames, 1.0 * *frames / frames_per_second);
}

class TuningView : public GuiView {
public:
    TuningView(SdlWindow& window, Transport& transport, Tuner& tuner)
        : GuiView(window), transport_(transport), tuner_(tuner) {}

    void enter() override {
        GuiView::enter();
        tuner_.try_out(tuner_.draft().setup);  // The pad may have moved the camera.
    }

    void perform(Action action) override {
        redraw();
        if (action == Action::undo) tuner_.step(-1);
        if (action == Action::redo) tuner_.step(1);
        if (action == Action::save) tuner_.save();
        if (action == Action::export_loop) tuner_.start_export(loop_formats()[memory_.format]);
    }

    bool needs_draw() override { return GuiView::needs_draw() || transport_.playing() || tuner_.busy(); }
    Canvas picture() override { return Canvas(transport_.rom().picture()); }
    PointerState pointer(PointerState /*mouse*/) override { return {}; }

    std::vector<Action> draw() override {
        if (std::exchange(generation_, transport_.generation()) != generation_) {
            loop_ = loop_text(transport_.rom());
            redraw();
        }
        SourceOptions setup = tuner_.draft().setup;
        std::vector<Action> asked;
        draw_gui([&] {
            const ImVec2 content = begin_layout();
            toolbar(asked);
            panels({setup, transport_.rom(), gui(), memory_}, content);
            end_layout();
            if (words_of(setup) != words_of(tuner_.draft().setup)) tuner_.try_out(setup);
            if (!ImGui::IsAnyItemActive()) tuner_.settle();
        });
        return asked;
    }

private:
    bool can(Action action) const {
        if (action == Action::undo) return tuner_.draft().step(-1) != nullptr;
        if (action == Action::redo) return tuner_.draft().step(1) != nullptr;
        return action != Action::export_loop || !tuner_.exporting();
    }

    void toolbar(std::vector<Action>& asked) {
        for (const Command& command : commands()) {
            if (command.button == nullptr || (command.modes & in_tuning) == 0) continue;
            const Action action = command.action;
            if (action == Action::tune) {
                status();
                ImGui::SameLine(ImGui::GetWindowWidth() - px(80));
            } else if (action != Action::play) {
                ImGui::SameLine(0, action == Action::redo ? -1 : px(18));
            }
            ImGui::BeginDisabled(!can(action));
            const char* text = action == Action::play && transport_.playing() ? "Pause" : command.button;
            if (key_button(text, command.key_name, ImGuiDir_None, px(80))) asked.push_back(action);
            ImGui::EndDisabled();
            gui().name_item(command.button);
            if (action == Action::save && ImGui::IsItemHovered()) {
                tip("Save the set-up in " + tuner_.save_target().string());
            } else {
                tip(command.help);
            }
            if (action == Action::export_loop) pick_format();
        }
    }

    void pick_format() {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(px(120));
        if (ImGui::BeginCombo("##format", std::string(loop_formats()[memory_.format].name).c_str())) {
            for (std::size_t i = 0; i < loop_formats().size(); ++i) {
                if (menu_item(gui(), loop_formats()[i].name, i == memory_.format)) memory_.format = i;
            }
            ImGui::EndCombo();
        }
        gui().name_item("format");
    }

    void status() {
        const Size size = filtered_size(transport_.rom().screen_size(), look_of(tuner_.draft().setup));
        ImGui::SameLine(0, px(18));
        ImGui::AlignTextToFramePadding();
        label(loop_, ink::drawn);
        then_label("at " + to_text(size), ink::dim);
        ImGui::SameLine(0, px(18));
        if (tuner_.exporting()) {
            label(fmt::format("Exporting: {:.0f}%", 100 * tuner_.export_progress()), ink::beam);
        } else {
            label(tuner_.draft().unsaved() ? "Not saved" : "", ink::waiting);
        }
    }

    void panels(const Desk& desk, ImVec2 content) {
        const float left = std::floor(content.x - px(430));
        ImGui::BeginChild("left", {left, 0});
        if (!problem.empty()) banner("problem", abridged(problem), ink::error);
        box("picture", {0, -px(186)}, [&] { show_picture(desk.setup); }, ink::well, ImGuiWindowFlags_NoScrollbar);
        box("layers", {std::floor(left * 0.55F), 0}, [&] { planes_panel(desk); });
        ImGui::SameLine();
        box("screen", {0, 0}, [&] { screen_panel(desk); });
        ImGui::EndChild();
        ImGui::SameLine();
        box("effects", {0, 0}, [&] { effects_panel(desk); });
    }

    /// As large as fits, by a whole number unless it has to shrink.
    void show_picture(const SourceOptions& setup) {
        const Picture frame = transport_.rom().picture();
        const ImVec2 room = ImGui::GetContentRegionAvail();
        Look look{1, false, setup.famicom_pixels};
        const Size least = filtered_size(frame.size, look);
        const float most = std::min(room.x / to_float(least.width), room.y / to_float(least.height));
        const float zoom = most >= 1 ? std::floor(most) : most;
        if (zoom >= 2 && (setup.crt || setup.famicom_pixels))
            look = {static_cast<int>(zoom), setup.crt, setup.famicom_pixels};
        const Picture shown = filter_.apply(frame, look);
        const float rest = zoom / to_float(look.scale);
        const ImVec2 size{std::floor(rest * to_float(shown.size.width)),
                          std::floor(rest * to_float(shown.size.height))};
        ImGui::SetCursorPos(
            moved(ImGui::GetCursorPos(), std::floor((room.x - size.x) / 2), std::floor((room.y - size.y) / 2)));
        ImGui::Image(gui().upload("picture", shown), size);
        gui().name_item("picture");
    }

    Transport& transport_;
    Tuner& tuner_;
    Memory memory_;
    Filter filter_;
    std::string loop_;
    int generation_ = -1;
};

}  // namespace
}  // namespace hblank::tuning

std::unique_ptr<hblank::View> hblank::make_tuning_view(SdlWindow& window, Transport& transport, Tuner& tuner) {
    return std::make_unique<tuning::TuningView>(window, transport, tuner);
}
