#pragma once

#ifdef HBLANK_HAS_DEBUGGER

#include "debugger/debugger.hpp"

#else

#include <SDL.h>

#include <optional>
#include <string>

#include "base/canvas.hpp"
#include "hblank/console.hpp"

namespace hblank {

/// Stands in for the debugger in a build without Dear ImGui. It never opens.
class Debugger {
public:
    Debugger(SDL_Window& /*window*/, SDL_Renderer& /*renderer*/, Console& /*console*/) {}

    void open(bool /*paused*/) {}
    void open_at(int /*frame*/, std::optional<int> /*line*/) {}
    void close() {}
    bool is_open() const { return false; }
    bool paused() const { return false; }
    void add_breakpoint(const std::string& /*text*/) { throw Error("this hblank was built without the debugger"); }
    bool handle(const SDL_Event& /*event*/) { return false; }
    void tick() {}
    bool needs_draw() const { return false; }
    void draw() {}
    int shown_frame() const { return 0; }
    Canvas picture() { return {}; }
    void detach() {}
    void attach(Console& /*console*/) {}
    void show_message(const std::string& /*text*/) {}
};

}  // namespace hblank

#endif
