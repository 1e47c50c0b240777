#include "debugger/debugger.hpp"

#include <algorithm>
#include <utility>

#include "debugger/gui_view.hpp"
#include "debugger/panels/panels.hpp"

namespace hblank::debugger {
namespace {

class Debugger : public GuiView {
public:
    Debugger(SdlWindow& window, Transport& transport) : GuiView(window), session_(transport) {}

    void perform(Action action) override {
        redraw();
        if (action >= Action::first_panel) {
            settings_.wanted_tab = static_cast<Tab>(static_cast<int>(action) - static_cast<int>(Action::first_panel));
        }
        if (action == Action::run_to_line) {
            session_.transport().move([this](Playhead& head) { head.run_to_line(settings_.run_to_line); });
        }
        if (action == Action::breakpoint) toggle_line_breakpoint();
        if (action == Action::zoom_in) ++settings_.zoom_steps;
        if (action == Action::zoom_out) --settings_.zoom_steps;
        if (action == Action::zoom_fit) settings_.zoom = 0;
    }

    bool needs_draw() override { return GuiView::needs_draw() || session_.playing(); }

    std::vector<Action> draw() override {
        const int revision = session_.revision();
        update();
        std::vector<Action> asked;
        draw_gui([&] { draw_layout({session_, settings_, gui(), *this, asked}); });
        if (revision != session_.revision()) redraw();
        session_.make_moves();
        return asked;
    }

    Canvas picture() override {
        update();
        const Size size = session_.inspection().record().size;
        return stopped_picture(session_.inspection(), {0, 0, size.width, size.height});
    }

    PointerState pointer(PointerState mouse) override {
        const PointerState& over = settings_.pointer;
        return {over.position, over.on_screen ? mouse.buttons : Buttons{0}, over.on_screen};
    }

private:
    Size roomy_size() override { return window_for(session_.rom().screen_size()); }

    void update() {
        if (!session_.update()) return;
        settings_.shown.clear();
        redraw();
    }

    void start_gui() override {
        GuiView::start_gui();
        settings_.shown.clear();
    }

    void toggle_line_breakpoint() {
        const int line = session_.cursor().line;
        const std::string text = "line=" + std::to_string(line);
        const auto same = [&](const Breakpoint& breakpoint) { return breakpoint.text() == text; };
        if (std::erase_if(session_.transport().breakpoints(), same) == 0 && line < session_.rom().height()) {
            session_.add_breakpoint(text);
        }
        settings_.wanted_tab = Tab::breakpoints;
    }

    Session session_;
    Settings settings_;
};

}  // namespace
}  // namespace hblank::debugger

std::unique_ptr<hblank::View> hblank::make_debugger(SdlWindow& window, Transport& transport) {
    return std::make_unique<debugger::Debugger>(window, transport);
}
