#pragma once

#include <SDL.h>

#include <string>
#include <vector>

#include "base/canvas.hpp"
#include "hblank/input.hpp"
#include "window/commands.hpp"

namespace hblank {

/// What fills the window: the game alone, the debugger, or the tuning view.
class View {
public:
    View() = default;
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    virtual ~View() = default;

    /// As it takes the window, and gives it up.
    virtual void enter() {}
    virtual void leave() {}

    /// True if the event must reach neither the commands nor the game.
    virtual bool handle(const SDL_Event& /*event*/) { return false; }
    /// An action that is neither the transport's nor the window's.
    virtual void perform(Action /*action*/) {}

    /// Whether draw() would show anything new, even with no event since the last one.
    virtual bool needs_draw() = 0;
    /// Fills the window, and returns what its buttons ask for. The caller presents it.
    virtual std::vector<Action> draw() = 0;
    /// The game's screen as it is on show.
    virtual Canvas picture() = 0;
    /// What the game is told of a mouse that is at this place in the window.
    virtual PointerState pointer(PointerState mouse) = 0;
    /// Where a control was last drawn in the window, by its name.
    virtual std::optional<Rect> find(const std::string& /*name*/) const { return {}; }

    std::string problem;  ///< Why the last save has not taken over.
    bool shows_help = false;
};

}  // namespace hblank
