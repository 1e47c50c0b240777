#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "hblank/effect.hpp"
#include "hblank/handler.hpp"
#include "hblank/vram.hpp"

namespace hblank {

/// An effect and one thing that it bends: a Plane, an ObjectLayer or a Sprite.
struct EffectBinding {
    std::shared_ptr<Effect> effect;
    VideoObject* target = nullptr;
    int scene = 0;  ///< The one that bound it, and by whose clock it goes. As VideoObject::scene().
};

/// The video chip. For each line it runs the handlers, then the effects, then draws.
/// Registers, palettes and sprites are saved before line 0's handlers and restored after the last line.
///
/// The calls from draw_line() on, but for resize(), are the host's. A ROM that a Console runs gets an Error from them.
class Ppu : public Vram {
public:
    explicit Ppu(Size screen = default_screen);
    virtual ~Ppu();

    /// Handlers run in the order added.
    Handler& add_handler(std::string name, std::function<void(int line)> run, Lines lines = {},
                         CodePlace added_at = CodePlace::here());
    const Bank<Handler>& handlers() const { return handlers_; }
    Bank<Handler>& handlers() { return handlers_; }
    /// Null outside a handler. Safe to call from a signal handler.
    const Handler* running_handler() const { return running_; }

    /// Bends a plane, object layer or sprite, as in `add_effect(sea, Wave{.amplitude = 8})`. Effects stack in the order
    /// added.
    template <class E>
    Running<E>& add_effect(VideoObject& target, E settings) {
        auto effect = std::make_shared<Running<E>>(std::move(settings));
        bind_effect(target, effect);
        return *effect;
    }
    /// One effect may be bound to many targets.
    void bind_effect(VideoObject& target, std::shared_ptr<Effect> effect);
    /// The same for one that was added before, even if it has been removed since.
    void bind_effect(VideoObject& target, const Effect& effect);
    /// For debuggers: the same, by the clock of the scene given.
    void bind_effect(const EffectBinding& binding);
    /// Takes it off all its targets, for good even in HBLANK. References to it stay valid, and change nothing.
    void remove_effect(const Effect& effect);
    const std::vector<EffectBinding>& effects() const { return effects_; }

    /// Draws line(), beginning or ending the frame as needed. After a HandlerError the beam has not
    /// moved, and another call goes on with the next handler.
    void draw_line();
    /// Draws the lines that are left of this frame.
    void draw_frame();
    /// The same with no pixels: the handlers run, and the picture stays as it was.
    void skip_line();
    void skip_frame();

    /// Ends VBLANK, so that writes from now on are undone with the frame. Drawing line 0 does this too.
    void begin_frame();
    /// Abandons any frame under way, undoing its writes, and puts the beam in the VBLANK before `frame`.
    void restart_at(int frame);

    /// What has been drawn. The rows from line() down still hold the frame before.
    Picture picture() const;
    /// Draws into the caller's pixels from now on. Null goes back to the PPU's own.
    /// Each row is written and may be read back, so it should be ordinary memory.
    void draw_into(void* pixels, std::ptrdiff_t pitch_in_bytes);
    /// Only in VBLANK. It clears the picture, and goes back to the PPU's own pixels.
    void resize(Size screen);

    /// One at a time; null for none, which costs nothing.
    void set_observer(Observer* observer);

protected:
    /// For a ROM that runs scripts: tells any observer which line makes the next writes. The file's name must last.
    void note_place(CodePlace place);
    bool wants_places() const { return observer_ != nullptr; }

private:
    friend class Console;
    friend class Rom;
    friend class SceneStack;
    struct Parts;

    // For the Console.

    /// From now on, game code may not make the host's calls.
    void join_console() { on_console_ = true; }
    /// Says whether a constructor or on_vblank() is running, and gives what was said before.
    bool set_in_game_code(bool running) { return std::exchange(in_game_code_, running); }
    /// The host has tuned this field: its value is to outlast the frame under way.
    void keep_tuned(const Parameter& parameter);
    /// Game code was left by a jump, as after a crash. The host's calls work again. Runs none of the game's code.
    void abandon();

    /// In VBLANK: erases all that this scene and those over it have added.
    void erase_scenes(int first);

    void check_host(const char* call, const char* reason) const;
    void check_may_move(const char* call) const;
    void check_may_bind(const char* action) const;
    void enter_game_code();
    void leave_game_code();
    void step_lines(const char* call, int count, bool draw);
    void run_handlers();
    void leave_handler();
    [[noreturn]] void fail_handler(const char* cause);
    void report_registers();
    void finish_line(bool draw);
    void undo_effects();
    void leave_frame();

    Bank<Handler> handlers_;
    const Handler* running_ = nullptr;
    int next_handler_ = 0;
    bool on_console_ = false;
    bool stepping_ = false;
    bool finishing_line_ = false;
    std::vector<EffectBinding> effects_;
    std::unique_ptr<Parts> parts_;
};

}  // namespace hblank
