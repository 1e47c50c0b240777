#include "debugger/debugger.hpp"

#include <algorithm>
#include <utility>

#include "debugger/panels/panels.hpp"

namespace hblank::debugger {
namespace {

class Debugger : public View {
public:
    Debugger(SdlWindow& window, Transport& transport) : window_(window), session_(transport) {}

    void enter() override {
        grow_window();
        start_gui();
    }

    void leave() override {
        gui_.reset();
        if (const auto before = std::exchange(place_before_, std::nullopt)) window_.set_place(*before);
    }

    bool handle(const SDL_Event& event) override {
        redraw();
        if (event.type == SDL_RENDER_DEVICE_RESET) start_gui();
        gui_->handle(event);
        return event.type == SDL_KEYDOWN && gui_->wants_keys() && event.key.keysym.sym != SDLK_F1;
    }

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

    bool needs_draw() override { return draws_due_ > 0 || session_.playing(); }

    std::vector<Action> draw() override {
        const int revision = session_.revision();
        update();
        draws_due_ = std::max(draws_due_ - 1, 0);
        std::vector<Action> asked;
        gui_->begin();
        draw_layout({session_, settings_, *gui_, *this, asked});
        if (ImGui::IsAnyItemActive() || revision != session_.revision()) redraw();
        gui_->end();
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

    std::optional<Rect> find(const std::string& name) const override { return gui_->find_item(name); }

private:
    /// ImGui can take a few pictures to settle after a change.
    void redraw() { draws_due_ = 4; }

    void update() {
        if (!session_.update()) return;
        settings_.shown.clear();
        redraw();
    }

    void start_gui() {
        gui_.emplace(window_.handle(), window_.renderer());
        settings_.shown.clear();
        redraw();
    }

    /// To the layout's least size, or further if the desktop then has room for the game's screen at life size.
    void grow_window() {
        const Rect now = window_.place();
        const Rect desktop = window_.desktop();
        const Size roomy = window_for(session_.rom().screen_size());
        const Size size{std::max({now.width, least_window.width, std::min(roomy.width, desktop.width)}),
                        std::max({now.height, least_window.height, std::min(roomy.height, desktop.height)})};
        if (window_.fills_display() || size == Size{now.width, now.height}) return;
        place_before_ = now;
        window_.set_place({desktop.x + std::max(desktop.width - size.width, 0) / 2,
                           desktop.y + std::max(desktop.height - size.height, 0) / 2, size.width, size.height});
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

    SdlWindow& window_;
    Session session_;
    Settings settings_;
    std::optional<Gui> gui_;
    std::optional<Rect> place_before_;
    int draws_due_ = 0;
};

}  // namespace
}  // namespace hblank::debugger

std::unique_ptr<hblank::View> hblank::make_debugger(SdlWindow& window, Transport& transport) {
    return std::make_unique<debugger::Debugger>(window, transport);
}
