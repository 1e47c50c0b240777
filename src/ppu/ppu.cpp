#include "hblank/ppu.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/arithmetic.hpp"
#include "ppu/effect_runner.hpp"
#include "ppu/register_watch.hpp"
#include "ppu/render/renderer.hpp"

namespace hblank {

struct Ppu::Parts {
    explicit Parts(Vram& vram) : renderer(vram) {}

    Renderer renderer;
    EffectRunner effects;
    RegisterWatch watch;
};

Ppu::Ppu(Size screen) : Vram(screen), parts_(std::make_unique<Parts>(static_cast<Vram&>(*this))) { resize(screen); }

Ppu::~Ppu() = default;

void Ppu::resize(Size screen) {
    check_vblank("resize the screen");
    if (std::min(screen.width, screen.height) < 1 || std::max(screen.width, screen.height) > limits::screen_side) {
        throw Error("the screen cannot be " + to_text(screen) + "; each side must be from 1 to " +
                    std::to_string(limits::screen_side));
    }
    screen_ = screen;
    parts_->renderer.resize();
}

Picture Ppu::picture() const { return parts_->renderer.picture(); }

void Ppu::draw_into(void* pixels, std::ptrdiff_t pitch_in_bytes) {
    constexpr auto pixel_size = static_cast<std::ptrdiff_t>(sizeof(Color));
    if (pixels != nullptr && (reinterpret_cast<std::uintptr_t>(pixels) % pixel_size != 0 ||
                              pitch_in_bytes % pixel_size != 0 || std::abs(pitch_in_bytes) < width() * pixel_size)) {
        throw Error(
            "cannot draw into that buffer: its address and pitch must be multiples of 4, and the pitch at least " +
            std::to_string(width() * pixel_size) + " bytes");
    }
    parts_->renderer.draw_into(static_cast<Color*>(pixels), pitch_in_bytes / pixel_size);
}

Handler& Ppu::add_handler(std::string name, std::function<void(int)> run, Lines lines, CodePlace added_at) {
    check_vblank("add a handler");
    return handlers_.add(std::make_unique<Handler>(
        Handler{handlers_.count(), std::move(name), std::move(run), lines, true, false, added_at}));
}

void Ppu::bind_effect(VideoObject& target, std::shared_ptr<Effect> effect) {
    if (running_ != nullptr) check_vblank("add an effect");
    if ((target.device() != Device::plane && target.device() != Device::sprite) || &target.vram() != this) {
        throw Error("the effect " + std::string(effect->effect_name()) + " needs a plane or a sprite of this PPU");
    }
    effects_.push_back({std::move(effect), &target});
    parts_->effects.make_room(effects_.capacity());
}

void Ppu::remove_effect(const Effect& effect) {
    std::erase_if(effects_, [gone = &effect](const EffectBinding& binding) { return binding.effect.get() == gone; });
}

void Ppu::set_observer(Observer* observer) {
    observer_ = observer;
    parts_->watch.remember(*this);
    watch_all();
}

void Ppu::draw_line() { step_lines(1, true); }
void Ppu::draw_frame() { step_lines(height() - line_, true); }
void Ppu::skip_line() { step_lines(1, false); }
void Ppu::skip_frame() { step_lines(height() - line_, false); }

void Ppu::begin_frame() {
    if (in_frame_) return;
    report_registers();
    save_registers();
    for (const EffectBinding& binding : effects_) binding.effect->latch(frame_);
    parts_->renderer.begin_frame();
    in_frame_ = true;
    if (observer_ != nullptr) observer_->on_frame_begin();
}

void Ppu::leave_frame() {
    in_frame_ = false;
    line_ = 0;
    next_handler_ = 0;
    restore();
    if (observer_ != nullptr) parts_->watch.remember(*this);
}

void Ppu::restart_at(int frame) {
    if (running_ != nullptr) throw Error("a handler cannot move the beam");
    if (in_frame_) leave_frame();
    frame_ = frame;
}

void Ppu::step_lines(int count, bool draw) {
    if (running_ != nullptr) throw Error("a handler cannot move the beam");
    begin_frame();
    for (const int end = line_ + count; line_ < end; ++line_) {
        run_handlers();
        if (observer_ != nullptr || (draw && !effects_.empty())) {
            finish_line(draw);
        } else if (draw) {
            parts_->renderer.draw_line();
        }
        next_handler_ = 0;
    }
    if (line_ < height()) return;
    leave_frame();
    frame_ = frame_ == INT_MAX ? 0 : frame_ + 1;
    if (observer_ != nullptr) observer_->on_frame_end();
}

inline void Ppu::run_handlers() {
    report_registers();
    for (const int count = handlers_.count(); next_handler_ < count;) {
        const Handler& handler = handlers_[next_handler_++];
        if (!handler.lines.contains(line_) || !handler.enabled || handler.muted) continue;
        if (observer_ != nullptr) observer_->on_handler_begin(handler);
        running_ = &handler;
        try {
            handler.run(line_);
        } catch (const std::exception& error) {
            fail_handler(error.what());
        } catch (...) {
            fail_handler("it threw something that is not a std::exception");
        }
        leave_handler();
    }
}

inline void Ppu::leave_handler() {
    const Handler* handler = std::exchange(running_, nullptr);
    if (observer_ == nullptr) return;
    report_registers();
    observer_->on_handler_end(*handler);
}

void Ppu::fail_handler(const char* cause) {
    const std::string message = "handler '" + running_->name + "' failed at frame " + std::to_string(frame_) +
                                ", line " + std::to_string(line_) + ": " + cause;
    leave_handler();
    throw HandlerError(message);
}

inline void Ppu::report_registers() {
    if (observer_ != nullptr) parts_->watch.report(*this, *observer_);
}

void Ppu::finish_line(bool draw) {
    try {
        for (const EffectBinding& binding : effects_) {
            if (observer_ != nullptr) observer_->on_effect(*binding.effect);
            parts_->effects.apply(binding, *this);
            report_registers();
        }
        if (draw) parts_->renderer.draw_line();
        if (observer_ != nullptr) observer_->on_line(line_);
    } catch (...) {
        undo_effects();
        throw;
    }
    undo_effects();
}

void Ppu::undo_effects() {
    if (effects_.empty()) return;
    Observer* const observer = std::exchange(observer_, nullptr);
    parts_->effects.undo();
    observer_ = observer;
    if (observer == nullptr) return;
    parts_->watch.remember(*this);
    for (const EffectBinding& binding : effects_) watch(*binding.target);
}

}  // namespace hblank
