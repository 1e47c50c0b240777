#include "hblank/ppu.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>

#include "base/arithmetic.hpp"
#include "base/canvas.hpp"
#include "base/read_log.hpp"
#include "ppu/effect_runner.hpp"
#include "ppu/layers.hpp"
#include "ppu/register_watch.hpp"
#include "ppu/render/renderer.hpp"
#include "ppu/saved_states.hpp"
#include "ppu/scoped_value.hpp"

namespace hblank {
namespace {

void check_room(std::size_t count, int limit, const char* what, const char* advice) {
    if (std::cmp_less(count, limit)) return;
    throw Error(std::string("too many ") + what + ": the limit is " + std::to_string(limit) + ". " + advice);
}

}  // namespace

struct Ppu::Parts {
    explicit Parts(Vram& vram) : renderer(std::in_place, vram) {}

    std::optional<Renderer> renderer;  ///< Never empty.
    EffectRunner effects;
    MissingArt missing;
    RegisterWatch watch;
    ReadLog reads;
    SavedStates saved;
    std::vector<ParameterValue> tuned;  ///< In this frame.
    /// All that were ever bound, each with its first scene, so that no reference to one dangles while that lasts.
    std::unordered_map<const Effect*, EffectBinding> known_effects;
    bool draws_into_hosts = false;
    std::unordered_map<const VideoObject*, std::size_t> effect_counts;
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
    parts_->renderer->resize();
    parts_->draws_into_hosts = false;
}

void Ppu::check_host(const char* call, const char* reason) const {
    if (on_console_ && in_game_code_) throw Error(std::string("a ROM cannot call ") + call + "(): " + reason);
}

void Ppu::check_may_move(const char* call) const {
    check_host(call, "the console moves the beam, so that a replay repeats the run");
    if (stepping_) throw Error("a handler, effect or observer cannot move the beam");
}

void Ppu::check_may_bind(const char* action) const {
    if (finishing_line_)
        throw Error(std::string("cannot ") + action + " while the effects are running; do it in VBLANK");
}

Picture Ppu::picture() const {
    check_host("picture", "frames are not drawn while seeking, so use sample_pixel()");
    return parts_->renderer->picture();
}

void Ppu::draw_into(void* pixels, std::ptrdiff_t pitch_in_bytes) {
    check_host("draw_into", "the host says where the picture goes");
    constexpr auto pixel_size = static_cast<std::ptrdiff_t>(sizeof(Color));
    if (pixels != nullptr && (reinterpret_cast<std::uintptr_t>(pixels) % pixel_size != 0 ||
                              pitch_in_bytes % pixel_size != 0 || std::abs(pitch_in_bytes) < width() * pixel_size)) {
        throw Error(
            "cannot draw into that buffer: its address and pitch must be multiples of 4, and the pitch at least " +
            std::to_string(width() * pixel_size) + " bytes");
    }
    parts_->renderer->draw_into(static_cast<Color*>(pixels), pitch_in_bytes / pixel_size);
    parts_->draws_into_hosts = pixels != nullptr;
}

Handler& Ppu::add_handler(std::string name, std::function<void(int)> run, Lines lines, CodePlace added_at) {
    check_vblank("add a handler");
    if (!run) throw Error("the handler '" + name + "' has no function to run");
    check_room(handlers_.count(), limits::handlers, "handlers", "Add each once, and switch it with `enabled`");
    return handlers_.add(std::make_unique<Handler>(
        Handler{handlers_.count(), std::move(name), std::move(run), lines, true, false, added_at, {}, adding_scene_}));
}

void Ppu::bind_effect(VideoObject& target, std::shared_ptr<Effect> effect) {
    if (running_ != nullptr) check_vblank("add an effect");
    check_may_bind("add an effect");
    if (effect == nullptr) throw Error("cannot bind an effect that is null");
    const Device device = target.device();
    if ((device != Device::plane && device != Device::layer && device != Device::sprite) || &target.vram() != this) {
        throw Error("the effect " + std::string(effect->effect_name()) +
                    " needs a plane or a sprite, or an object layer, of this PPU");
    }
    if (effect->recolors() && give_palette(target) == nullptr) {
        throw Error("the effect " + std::string(effect->effect_name()) + " needs a palette, and " +
                    (target.name.empty() ? "its target" : target.name) +
                    " has none: keep it to 256 colours, and load it as indexed");
    }
    const char* advice = "Add each once and change its fields, or call remove_effect()";
    std::size_t& on_target = parts_->effect_counts[&target];
    check_room(on_target, limits::effects_on_target, "effects on one plane or sprite", advice);
    check_room(effects_.size(), limits::effect_bindings, "effects running", advice);
    if (!parts_->known_effects.contains(effect.get())) {
        check_room(parts_->known_effects.size(), limits::effects, "effects, counting those removed",
                   "Reuse one: set its strength, or bind it again with bind_effect()");
        parts_->known_effects.emplace(effect.get(), EffectBinding{effect, nullptr, adding_scene_});
    }
    ++on_target;
    effects_.push_back({std::move(effect), &target, adding_scene_});
    parts_->effects.make_room(effects_.capacity(), effects_.back().effect->recolors());
}

void Ppu::bind_effect(VideoObject& target, const Effect& effect) {
    const auto known = parts_->known_effects.find(&effect);
    if (known == parts_->known_effects.end()) {
        throw Error("the effect " + std::string(effect.effect_name()) + " was never added to this PPU");
    }
    bind_effect(target, known->second.effect);
}

void Ppu::bind_effect(const EffectBinding& binding) {
    if (binding.target == nullptr) throw Error("cannot bind an effect to a target that is null");
    const ScopedValue as_that_scene(adding_scene_, binding.scene);
    bind_effect(*binding.target, binding.effect);
}

void Ppu::remove_effect(const Effect& effect) {
    check_may_bind("remove an effect");
    const auto is_gone = [&](const EffectBinding& binding) { return binding.effect.get() == &effect; };
    for (const EffectBinding& binding : effects_) {
        if (is_gone(binding)) --parts_->effect_counts[binding.target];
    }
    std::erase_if(effects_, is_gone);
}

void Ppu::erase_scenes(int first) {
    handlers_.erase_if([&](const Handler& handler) { return handler.scene >= first; });
    for (int id = 0; Handler & handler : handlers_) handler.id = id++;
    std::erase_if(effects_, [&](const EffectBinding& it) { return std::max(it.scene, it.target->scene()) >= first; });
    std::erase_if(parts_->known_effects, [&](const auto& known) { return known.second.scene >= first; });
    parts_->effect_counts.clear();
    for (const EffectBinding& binding : effects_) ++parts_->effect_counts[binding.target];

    // All that the renderer knows is by id, so a new one starts afresh. It takes over the picture.
    const Picture drawn = parts_->renderer->picture();
    const Canvas before(parts_->draws_into_hosts ? Picture{} : drawn);
    parts_->renderer.reset();
    erase_objects(first);
    parts_->renderer.emplace(*this).resize();
    if (parts_->draws_into_hosts) parts_->renderer->draw_into(const_cast<Color*>(drawn.pixels), drawn.pitch);
    const Picture now = parts_->renderer->picture();
    paste(before, {const_cast<Color*>(now.pixels), now.size, now.pitch}, {});

    parts_->missing = {};
    parts_->watch.remember(*this);
    if (observer_ != nullptr) observer_->on_erased();
}

void Ppu::set_observer(Observer* observer) {
    check_host("set_observer", "the debugger and traces need the observer");
    observer_ = observer;
    parts_->watch.remember(*this);
    watch_all();
}

void Ppu::keep_tuned(const Parameter& parameter) {
    if (in_frame_) parts_->tuned.emplace_back(parameter);
}

inline void Ppu::leave_game_code() {
    in_game_code_ = false;
    parts_->reads.stop();
}

void Ppu::abandon() {
    leave_game_code();
    running_ = nullptr;
    if (finishing_line_) undo_effects();
    stepping_ = finishing_line_ = false;
}

void Ppu::draw_line() { step_lines("draw_line", 1, true); }
void Ppu::draw_frame() { step_lines("draw_frame", height(), true); }
void Ppu::skip_line() { step_lines("skip_line", 1, false); }
void Ppu::skip_frame() { step_lines("skip_frame", height(), false); }

void Ppu::begin_frame() {
    check_may_move("begin_frame");
    if (in_frame_) return;
    report_registers();
    save_registers();
    for (const Handler& handler : handlers_) parts_->saved.save(handler.state);
    for (const EffectBinding& binding : effects_) {
        binding.effect->latch(clock(binding.scene));
        parts_->saved.save(binding.effect);
    }
    parts_->missing.find(*this);
    parts_->renderer->begin_frame();
    in_frame_ = true;
    if (observer_ != nullptr) observer_->on_frame_begin();
}

void Ppu::leave_frame() {
    in_frame_ = false;
    line_ = 0;
    next_handler_ = 0;
    restore();
    parts_->saved.restore();
    if (observer_ != nullptr) parts_->watch.remember(*this);
    for (const ParameterValue& value : parts_->tuned) value.put_back();
    parts_->tuned.clear();
}

void Ppu::restart_at(int frame) {
    check_may_move("restart_at");
    if (frame < 0) throw Error("there is no frame " + std::to_string(frame) + "; frames count from 0");
    if (in_frame_) leave_frame();
    frame_ = frame;
}

void Ppu::step_lines(const char* call, int count, bool draw) {
    check_may_move(call);
    begin_frame();
    for (const int end = std::min(line_ + count, height()); line_ < end; ++line_) {
        const ScopedValue stepping(stepping_, true);
        run_handlers();
        parts_->missing.check();
        if (observer_ != nullptr || (draw && !effects_.empty())) {
            finish_line(draw);
        } else if (draw) {
            parts_->renderer->draw_line();
        }
        next_handler_ = 0;
    }
    if (line_ < height()) return;
    leave_frame();
    frame_ = frame_ == INT_MAX ? 0 : frame_ + 1;
    if (observer_ != nullptr) observer_->on_frame_end();
}

inline void Ppu::enter_game_code() {
    in_game_code_ = true;
    if (observer_ != nullptr) parts_->reads.start(in_game_code_);
}

[[gnu::always_inline]] inline void Ppu::run_handlers() {
    report_registers();
    for (const int count = handlers_.count(); next_handler_ < count;) {
        const Handler& handler = handlers_[next_handler_++];
        if (!handler.lines.contains(line_) || !handler.enabled || handler.muted) continue;
        if (observer_ != nullptr) observer_->on_handler_begin(handler);
        running_ = &handler;
        enter_game_code();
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
    leave_game_code();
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
    if (observer_ == nullptr) return;
    parts_->watch.report(*this, *observer_, parts_->reads);
    parts_->reads.clear();
}

void Ppu::note_place(CodePlace place) {
    if (observer_ == nullptr) return;
    const ScopedValue observing(in_game_code_, false);
    parts_->watch.report(*this, *observer_, parts_->reads);
    observer_->on_place(place);
}

void Ppu::finish_line(bool draw) {
    const ScopedValue finishing(finishing_line_, true);
    try {
        for (const EffectBinding& binding : effects_) {
            if (observer_ != nullptr) observer_->on_effect(*binding.effect);
            enter_game_code();
            parts_->effects.apply(binding, *this);
            leave_game_code();
            report_registers();
        }
        if (draw) parts_->renderer->draw_line();
        if (observer_ != nullptr) observer_->on_line(line_);
    } catch (...) {
        leave_game_code();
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
    for (const EffectBinding& binding : effects_) {
        watch_object(*binding.target);
        if (Palette* palette = binding.effect->recolors() ? palette_of(*binding.target) : nullptr)
            watch_object(*palette);
    }
}

}  // namespace hblank
