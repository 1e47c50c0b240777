#include "hblank/console.hpp"

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "base/words.hpp"
#include "console/activity.hpp"
#include "console/ports_state.hpp"
#include "console/scene_stack.hpp"
#include "effects/catalog.hpp"
#include "effects/parameter_text.hpp"
#include "effects/register_text.hpp"

namespace hblank {

namespace {

/// The tunables, then the effects' parameters under names such as "wave[0].amplitude".
Parameters adjustable(const Rom& rom) {
    Parameters all = rom.tunables();
    std::vector<const Effect*> seen;
    for (const EffectBinding& binding : rom.effects()) {
        Effect& effect = *binding.effect;
        if (std::ranges::count(seen, &effect) > 0) continue;
        const auto earlier = std::ranges::count(seen, effect.effect_name(), &Effect::effect_name);
        seen.push_back(&effect);
        for (Parameter& parameter : effect.all_parameters()) {
            parameter.name = std::string(effect.effect_name()) + "[" + std::to_string(earlier) + "]." + parameter.name;
            all.push_back(std::move(parameter));
        }
    }
    return all;
}

/// A tuned effect goes on as if it had always had the value, so that the same picture can be had from options.
void forget_phase_of(const Rom& rom, const Parameter& tuned) {
    for (const EffectBinding& binding : rom.effects()) {
        const Parameters own = binding.effect->all_parameters();
        if (std::ranges::count(own, field_of(tuned), field_of) > 0) binding.effect->forget_phase();
    }
}

/// An Error unless the name, which is none of `all`, is meant for a register.
void check_is_register(const Rom& rom, const std::string& name, const Parameters& all) {
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
        Names siblings = names_of(all);
        std::erase_if(siblings, [&](std::string_view each) { return !each.starts_with(name.substr(0, dot + 1)); });
        if (!siblings.empty()) throw Error(no_such("parameter", name, siblings));
        return;
    }
    Names bare = names_of(registers(Device::screen));
    for (const Register& each : registers(Device::plane)) bare.push_back(each.name);
    if (name.ends_with(']') || std::ranges::count(bare, name) > 0) return;
    throw Error(no_such("tunable", name, rom.tunables()) +
                (rom.tunables().empty() ? ", and no register has that name" + nearest_hint(name, bare) : "") +
                (rom.scenes().empty() ? "" : ". To set a later scene's, declare it in the ROM too"));
}

void apply_setting(Rom& rom, const Setting& setting) {
    const auto is_set = [&](const Parameter& tunable) { return same_word(tunable.name, setting.name); };
    const Parameters all = adjustable(rom);
    const auto found = std::ranges::find_if(all, is_set);
    if (found == all.end()) {
        check_is_register(rom, setting.name, all);
        return set_register(rom, setting.name, setting.value);
    }
    // A tunable was set when it was declared.
    if (std::ranges::none_of(rom.tunables(), is_set)) set_parameter(*found, setting.value);
    for (const EffectBinding& binding : rom.effects()) check_typed_value(*binding.effect, field_of(*found));
}

PointerState pointer_at(const InputLog& log, int frame) {
    const auto after = std::ranges::upper_bound(log.pointer, frame, {}, &PointerMove::frame);
    return after == log.pointer.begin() ? PointerState{} : (after - 1)->state;
}

}  // namespace

std::unique_ptr<Rom> Console::make_rom(const RomType& type, const RomContext& context) {
    const During making({nullptr, "the ROM's constructor", &type, &context});
    std::unique_ptr<Rom> rom;
    try {
        rom = type.make();
        rom->scenes_->change();
        for (const Setting& setting : context.settings)
            failing_in(place_of(setting), [&] { apply_setting(*rom, setting); });
        return rom;
    } catch (...) {
        if (rom) rom->scenes_->end_all();
        throw Error(thrown_message());
    }
}

Console::Console(const RomType& type, const RomContext& context)
    : rom_(make_rom(type, context)),
      settings_(context.settings),
      saved_as_(context.saved_as),
      log_{.saved = context.saved} {
    rom_->join_console();
    rom_->set_in_game_code(false);
    rom_->on_breakpoint_ = [this](std::string_view message, CodePlace place) {
        const bool in_game_code = rom_->set_in_game_code(false);
        if (on_breakpoint) on_breakpoint(message, place);
        rom_->set_in_game_code(in_game_code);
    };
}

Console::~Console() { rom_->scenes_->end_all(); }

bool Console::uses_pointer() const { return rom_->ports_->pointer_is_used; }

void Console::begin_frame() {
    const During stepping({this});
    apply_tunings();
    if (rom_->in_frame()) return;
    if (begun_frame_ != rom_->frame()) {
        begun_frame_ = rom_->frame();
        read_input();
        run_vblank();
    }
    rom_->begin_frame();
}

void Console::step_line() { step(&Ppu::draw_line); }

void Console::step_frame() { finish_frame(&Ppu::draw_line, &Ppu::draw_frame); }

void Console::seek(int frame) {
    while (rom_->frame() < frame) finish_frame(&Ppu::skip_line, &Ppu::skip_frame);
}

void Console::run_to(int frame, int line) {
    seek(frame - 1);
    if (rom_->frame() < frame) step_frame();
    while (rom_->frame() == frame && rom_->line() < line) step_line();
    apply_tunings();
}

void Console::replay(InputLog log) {
    if (log.saved != log_.saved) {
        if (rom_->ports_->saved_is_used)
            throw Error("the ROM has used other saved values than the log's: give those in its RomContext");
        rom_->ports_->start_with(log.saved);
    }
    log_ = std::move(log);
}

void Console::add_effect(const std::string& text) {
    const EffectRequest request = parse_effect(text);
    with_each_scene([this, request] { bind_request(*rom_, request); });
    added_effects_.emplace_back(request.effect, request.plane);
}

std::vector<std::string> Console::options() const {
    std::vector<std::string> words;
    std::vector<const void*> given;
    for (const auto& [effect, plane] : added_effects_) {
        words.insert(words.end(), {"--effect", effect_text(*effect, plane)});
        for (const Parameter& parameter : effect->all_parameters()) given.push_back(field_of(parameter));
    }
    for (const Parameter& parameter : adjustable(*rom_)) {
        const auto names_it = [&](const Setting& setting) { return same_word(setting.name, parameter.name); };
        const bool chosen =
            std::ranges::any_of(settings_, names_it) || std::ranges::any_of(log_.tunings, names_it, &Tuning::setting);
        if (!chosen || std::ranges::count(given, field_of(parameter)) > 0) continue;
        words.insert(words.end(), {"--set", parameter.name + "=" + parameter_text(parameter)});
    }
    return words;
}

void Console::note_tuned(const Parameter& parameter) {
    const Parameters all = adjustable(*rom_);
    const auto found = std::ranges::find(all, field_of(parameter), field_of);
    if (found == all.end()) return;
    forget_phase_of(*rom_, parameter);
    rom_->keep_tuned(*found);
    const Tuning tuning{rom_->frame(), rom_->line(), {found->name, parameter_text(*found)}};

    // A slider dragged while paused leaves only its last value.
    const auto replaces = [&](const Tuning& last) {
        return last.frame == tuning.frame && last.line == tuning.line && last.setting.name == tuning.setting.name;
    };
    if (next_tuning_ > 0 && replaces(log_.tunings[next_tuning_ - 1])) {
        log_.tunings[next_tuning_ - 1] = tuning;
    } else {
        log_.tunings.insert(log_.tunings.begin() + static_cast<std::ptrdiff_t>(next_tuning_++), tuning);
    }
    rom_->keep_setting(tuning.setting);
    if (on_tuning) on_tuning(tuning);
}

std::optional<int> Console::jump_to(const std::vector<SceneCall>& scenes) {
    if (!has_scenes(scenes)) return {};
    const int frame = std::max(rom_->frame(), begun_frame_ + 1);
    log_.jumps[frame] = scenes;
    if (on_jump) on_jump(frame, scenes);
    return frame;
}

bool Console::has_scenes(const std::vector<SceneCall>& scenes) const {
    return !scenes.empty() &&
           std::ranges::all_of(scenes, [&](const SceneCall& it) { return rom_->scenes_->type_of(it); });
}

int Console::scenes_changed_at() const { return rom_->scenes_->changed_at(); }

void Console::with_each_scene(const std::function<void()>& work) {
    const auto attempt = [work]() -> std::string {
        try {
            work();
            return {};
        } catch (const Error& error) {
            return error.what();
        }
    };
    std::string failure = attempt();
    if (!failure.empty() && rom_->scenes().empty()) throw Error(failure);
    rom_->scenes_->on_started.emplace_back([this, attempt, place = unmet_.size()] {
        if (attempt().empty()) unmet_[place].clear();
    });
    unmet_.push_back(std::move(failure));
}

std::string Console::unmet() const {
    const auto first = std::ranges::find_if(unmet_, [](const std::string& failure) { return !failure.empty(); });
    return first == unmet_.end() ? "" : "an option did nothing in any scene so far: " + *first;
}

void Console::log_live_input() {
    const int frame = static_cast<int>(log_.frames.size());
    log_.frames.push_back(held_);
    if (on_input) on_input(frame, held_);
    if (pointed_ == pointer_at(log_, frame)) return;
    log_.pointer.push_back({frame, pointed_});
    if (on_pointer) on_pointer(log_.pointer.back());
}

void Console::read_input() {
    const int frame = rom_->frame();
    while (std::ssize(log_.frames) <= frame) log_live_input();
    Ports::State& ports = *rom_->ports_;
    ports.begin_frame(frame);
    for (int player = 0; player < player_count; ++player) ports.pads[player].advance(log_.frames[frame][player]);
    ports.pointer.advance(pointer_at(log_, frame));
}

void Console::run_vblank() {
    const int frame = rom_->frame();
    const char* step = "changing scene";
    try {
        // A jump to a scene that a reloaded ROM no longer has is passed over.
        const auto jump = log_.jumps.find(frame);
        if (jump != log_.jumps.end() && has_scenes(jump->second)) rom_->scenes_->go_to(jump->second);
        rom_->scenes_->change();
        step = "on_vblank";
        rom_->scenes_->run_vblank();
    } catch (...) {
        throw HandlerError(step + (" failed at frame " + std::to_string(frame)) + ": " + thrown_message());
    }
}

void Console::step(Move move) {
    begin_frame();
    const During stepping({this});
    try {
        (*rom_.*move)();
    } catch (const HandlerError&) {
        throw;
    } catch (...) {
        throw HandlerError("drawing failed at frame " + std::to_string(rom_->frame()) + ", line " +
                           std::to_string(rom_->line()) + ": " + thrown_message());
    }
}

void Console::finish_frame(Move one_line, Move all_lines) {
    begin_frame();
    for (const int frame = rom_->frame(); rom_->frame() == frame;) {
        const bool tuned_midway = next_tuning_ < log_.tunings.size() && log_.tunings[next_tuning_].frame == frame;
        step(tuned_midway ? one_line : all_lines);
    }
}

void Console::apply_tunings() {
    const std::pair beam(rom_->frame(), rom_->line());
    while (next_tuning_ < log_.tunings.size()) {
        const Tuning& tuning = log_.tunings[next_tuning_];
        if (std::pair(tuning.frame, tuning.line) > beam) return;
        ++next_tuning_;
        // The ROM may have no such tunable: not any more, or not until a later scene declares it.
        rom_->keep_setting(tuning.setting);
        for (const Parameter& parameter : adjustable(*rom_)) {
            if (!same_word(parameter.name, tuning.setting.name)) continue;
            try {
                set_parameter(parameter, tuning.setting.value);
            } catch (const Error& error) {
                throw Error("the slider recorded at frame " + std::to_string(tuning.frame) + ": " + error.what());
            }
            forget_phase_of(*rom_, parameter);
            rom_->keep_tuned(parameter);
        }
    }
}

}  // namespace hblank
