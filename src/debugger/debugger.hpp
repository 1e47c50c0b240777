#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/canvas.hpp"

struct SDL_Renderer;
struct SDL_Window;
union SDL_Event;

namespace hblank {

class Console;

/// The raster debugger. While it is open it fills the window, and it alone steps the console.
/// While it is closed it records nothing, and keeps only its breakpoints and settings.
class Debugger {
public:
    /// It starts closed. The console must live until detach().
    Debugger(SDL_Window& window, SDL_Renderer& renderer, Console& console);
    Debugger(const Debugger&) = delete;
    Debugger& operator=(const Debugger&) = delete;
    ~Debugger();

    /// Finishes any frame under way, then records and shows the next, with the line that was last drawn selected.
    /// A window under 1280x720 grows until close().
    void open(bool paused);
    /// Opens it paused at a frame that the console has not passed, whole or just after a line, with the ten seconds
    /// before it recorded.
    void open_at(int frame, std::optional<int> line);
    void close();
    bool is_open() const;
    bool paused() const;

    /// As given to --break, such as "line=208". An Error says what is wrong with it.
    void add_breakpoint(const std::string& text);

    /// True if the event was the debugger's, and must reach neither the game nor the window's own keys.
    bool handle(const SDL_Event& event);
    /// One sixtieth of a second: plays a frame, or some lines in slow motion, or does nothing if paused.
    /// What the ROM throws pauses the debugger and is shown.
    void tick();
    /// Whether draw() would show anything new. If not, and it is paused, wait for an event.
    bool needs_draw() const;
    /// Draws the whole window. The caller presents it.
    void draw();

    /// The frame on show, which is before the console's while looking back.
    int shown_frame() const;
    /// The game's screen as it is on show. Only while open.
    Canvas picture();
    /// Lets go of the console, so that it can be replaced. Only attach() or destruction may follow.
    void detach();
    /// Goes on with a console that has been run to the start of shown_frame(), or of an earlier frame.
    /// It runs as far as the old one had. The breakpoints, the muted handlers and the line on show are kept.
    void attach(Console& console);

    /// A banner, such as a compile error. It stays until replaced; an empty text removes it.
    void show_message(std::string text);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace hblank
