#include "hblank/effect.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "hblank/error.hpp"

namespace hblank {

ParameterValue::ParameterValue(const Parameter& parameter) {
    const auto take = [this]<class Field>(Field field) {
        if constexpr (std::is_same_v<Field, Choice>) {
            field_ = field.value;
            size_ = sizeof *field.value;
        } else {
            static_assert(sizeof *field <= sizeof bytes_);
            field_ = field;
            size_ = sizeof *field;
        }
    };
    std::visit(take, parameter.value);
    if (field_ == nullptr) throw Error("the parameter '" + parameter.name + "' points to nothing");
    std::memcpy(&bytes_, field_, size_);
}

void ParameterValue::put_back() const { std::memcpy(field_, &bytes_, size_); }

void Effect::save_fields() {
    saved_lines_ = lines;
    saved_strength_ = strength;
    saved_start_ = start;
    saved_parameters_.clear();
    if (own_save()) return;
    for (const Parameter& parameter : own_parameters()) saved_parameters_.emplace_back(parameter);
}

void Effect::restore_fields() {
    lines = saved_lines_;
    strength = saved_strength_;
    start = saved_start_;
    if (own_restore()) return;
    for (const ParameterValue& value : saved_parameters_) value.put_back();
}

Parameters Effect::all_parameters() {
    Parameters all = own_parameters();
    all.push_back({"lines", &lines, 0, default_screen.height - 1, "The lines that it acts on"});
    all.push_back({"strength", &strength, 0, 1, "From 0 to 1, to fade it in"});
    all.push_back({"start", &start, 0, 600, "The frame at which its time is 0"});
    return all;
}

Effect::Latch Effect::latch_at_rate(double rate) const {
    if (!latched_) return {0, rate, rate, 0};
    Latch now = *latched_;
    now.phase_offset += (now.rate - rate) * (static_cast<double>(now.frame) - start);
    now.rate = rate;
    return now;
}

void Effect::latch(int frame) {
    // A debugger may show earlier frames: they must not disturb the phase.
    if (latched_ && frame <= latched_->frame) return;
    Latch now = latch_at_rate(own_rate());
    now.frame = frame;
    // A rate that is not a number would stay in the offset for good.
    latched_ = std::isfinite(now.phase_offset) ? now : Latch{frame, now.rate, now.rate, 0};
}

EffectLine Effect::line_at(int frame, int line, Size screen, Size picture) const {
    const Latch now = latch_at_rate(own_rate());
    const double time = static_cast<double>(frame) - start;
    return {line, time, time * now.rate + now.phase_offset, now.first_rate, std::min(strength, 1.0), screen, picture};
}

void Effect::run(int frame, int line, Size screen, Size picture, PlaneRegisters& registers) const {
    if (acts_on(line)) own_apply(line_at(frame, line, screen, picture), registers);
}

void Effect::run(int frame, int line, Size screen, Size picture, Palette::Colors& colors) const {
    if (acts_on(line)) own_recolor(line_at(frame, line, screen, picture), colors);
}

}  // namespace hblank
