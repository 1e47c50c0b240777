#pragma once

#include <functional>
#include <optional>

#include "debugger/gui.hpp"
#include "window/sdl_window.hpp"
#include "window/view.hpp"

namespace hblank::debugger {

/// A view that Dear ImGui draws. While it has the window, a small one grows.
class GuiView : public View {
public:
    explicit GuiView(SdlWindow& window) : window_(window) {}

    void enter() override;
    void leave() override;
    bool handle(const SDL_Event& event) override;
    bool needs_draw() override { return draws_due_ > 0; }
    std::optional<Rect> find(const std::string& name) const override { return gui_->find_item(name); }

protected:
    /// The size of window that it would like, if the desktop has room.
    virtual Size roomy_size() { return least_window; }
    /// The textures of any earlier Gui are gone.
    virtual void start_gui();

    Gui& gui() { return *gui_; }
    /// ImGui can take a few pictures to settle after a change.
    void redraw() { draws_due_ = 4; }
    void draw_gui(const std::function<void()>& content);

private:
    void grow_window();

    SdlWindow& window_;
    std::optional<Gui> gui_;
    std::optional<Rect> place_before_;
    int draws_due_ = 0;
};

}  // namespace hblank::debugger
