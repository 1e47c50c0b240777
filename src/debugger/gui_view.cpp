#include "debugger/gui_view.hpp"

#include <algorithm>
#include <utility>

namespace hblank::debugger {

void GuiView::enter() {
    grow_window();
    start_gui();
}

void GuiView::leave() {
    gui_.reset();
    if (const auto before = std::exchange(place_before_, std::nullopt)) window_.set_place(*before);
}

bool GuiView::handle(const SDL_Event& event) {
    redraw();
    if (event.type == SDL_RENDER_DEVICE_RESET) start_gui();
    gui_->handle(event);
    return event.type == SDL_KEYDOWN && gui_->wants_keys() && event.key.keysym.sym != SDLK_F1;
}

void GuiView::start_gui() {
    gui_.emplace(window_.handle(), window_.renderer());
    redraw();
}

void GuiView::draw_gui(const std::function<void()>& content) {
    draws_due_ = std::max(draws_due_ - 1, 0);
    gui_->begin();
    content();
    if (ImGui::IsAnyItemActive()) redraw();
    gui_->end();
}

void GuiView::grow_window() {
    const Rect now = window_.place();
    const Rect desktop = window_.desktop();
    const Size roomy = roomy_size();
    const Size size{std::max({now.width, least_window.width, std::min(roomy.width, desktop.width)}),
                    std::max({now.height, least_window.height, std::min(roomy.height, desktop.height)})};
    if (window_.fills_display() || size == Size{now.width, now.height}) return;
    place_before_ = now;
    window_.set_place({desktop.x + std::max(desktop.width - size.width, 0) / 2,
                       desktop.y + std::max(desktop.height - size.height, 0) / 2, size.width, size.height});
}

}  // namespace hblank::debugger
