#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

#include "hblank/frame_state.hpp"
#include "hblank/parameter.hpp"
#include "hblank/plane.hpp"

namespace hblank {

/// All that an effect may depend on, apart from its parameters and the registers.
struct EffectLine {
    int line = 0;
    double time = 0;        ///< Frames since the effect's start.
    double phase = 0;       ///< time * rate(), except that it does not jump when the rate changes.
    double first_rate = 0;  ///< rate() in the first frame.
    double strength = 1;    ///< 0 to 1. Scale the effect by it.
    Size screen;
    Size picture;  ///< Of the plane's source, or of the sprite's box on the screen.
};

/// When a motion repeats. Neither number need be whole.
struct Period {
    double frames = 0;   ///< 0 if it is still.
    double settled = 0;  ///< The time from which it repeats.
    double slack = 0;    ///< How many frames a loop may miss it by, if none meets it exactly.
};

/// A pure function that gives the registers, or the palette, for one line alone. Effects run after the handlers.
/// A sprite is shown to an effect as a plane with clear edges, and takes back the changes to
/// scroll, visible, opacity and tint. A write to any of its fields in HBLANK holds for the rest of that frame.
class Effect : public FrameState {
public:
    Lines lines;
    double strength = 1;  ///< 0 is off.
    int start = 0;        ///< The frame at which its time is 0.

    virtual std::string_view effect_name() const = 0;
    /// False if it needs registers that a sprite lacks.
    virtual bool bends_sprites() const { return true; }
    /// True if it changes the palette that its target is drawn with, and so all that shares that palette.
    virtual bool recolors() const { return false; }
    /// The sizes are as in EffectLine.
    virtual Period loop(Size screen, Size picture) const = 0;
    /// Its own, then lines, strength and start.
    Parameters all_parameters();

    void run(int frame, int line, Size screen, Size picture, PlaneRegisters& registers) const;
    void run(int frame, int line, Size screen, Size picture, Palette::Colors& colors) const;

    /// The PPU calls this as each frame begins, so that the phase can carry over a change of rate.
    void latch(int frame);
    /// Goes on as if the parameters had always been what they are now.
    void forget_phase() { latched_.reset(); }

private:
    virtual Parameters own_parameters() = 0;
    virtual double own_rate() const = 0;
    virtual void own_apply(const EffectLine& at, PlaneRegisters& registers) const = 0;
    virtual void own_recolor(const EffectLine& /*at*/, Palette::Colors& /*colors*/) const {}
    /// These two give false if the effect's own fields cannot be copied. Its parameters are then saved instead.
    virtual bool own_save() { return false; }
    virtual bool own_restore() { return false; }

    void save_fields() final;
    void restore_fields() final;

    struct Latch {
        int frame = 0;
        double rate = 0;
        double first_rate = 0;
        double phase_offset = 0;
    };
    Latch latch_at_rate(double rate) const;
    bool acts_on(int line) const { return lines.contains(line) && strength > 0; }
    EffectLine line_at(int frame, int line, Size screen, Size picture) const;

    std::optional<Latch> latched_;
    Lines saved_lines_;
    double saved_strength_ = 1;
    int saved_start_ = 0;
    std::vector<ParameterValue> saved_parameters_;
};

/// An effect at work: the fields of E, and those that every effect has. E is a plain struct with
///
///     static constexpr std::string_view name
///     void apply(const EffectLine&, PlaneRegisters&) const
///
/// and, if it needs them, `Parameters parameters()`, `double rate() const` and `Period period() const`
/// (or `period(Size screen, Size picture)`). An effect on colours has this in place of `apply`:
///
///     void recolor(const EffectLine&, Palette::Colors&) const
template <class E>
class Running final : public Effect, public E {
public:
    explicit Running(E settings) : E(std::move(settings)) {}

    std::string_view effect_name() const override { return E::name; }

    bool bends_sprites() const override {
        return !requires { typename E::NotForSprites; };
    }

    bool recolors() const override { return has_recolor; }

    Period loop([[maybe_unused]] Size screen, [[maybe_unused]] Size picture) const override {
        if constexpr (requires(const E& effect) { effect.period(screen, picture); }) return E::period(screen, picture);
        if constexpr (requires(const E& effect) { effect.period(); }) return E::period();
        return {};
    }

private:
    Parameters own_parameters() override {
        if constexpr (requires(E& effect) { effect.parameters(); }) return E::parameters();
        return {};
    }

    double own_rate() const override {
        if constexpr (requires(const E& effect) { effect.rate(); }) return E::rate();
        return 1;
    }

    static constexpr bool has_recolor = requires { &E::recolor; };

    void own_apply([[maybe_unused]] const EffectLine& at, [[maybe_unused]] PlaneRegisters& registers) const override {
        if constexpr (!has_recolor || requires { &E::apply; }) E::apply(at, registers);
    }

    void own_recolor([[maybe_unused]] const EffectLine& at, [[maybe_unused]] Palette::Colors& colors) const override {
        if constexpr (has_recolor) E::recolor(at, colors);
    }

    static constexpr bool can_assign_fields = std::is_copy_constructible_v<E> && std::is_copy_assignable_v<E>;
    /// As with a struct that has a reference or a constant among its fields.
    static constexpr bool can_copy_bytes = !can_assign_fields && std::is_trivially_copyable_v<E> && !std::is_empty_v<E>;

    bool own_save() override {
        [[maybe_unused]] const E* fields = this;
        if constexpr (can_assign_fields) saved_fields_ = *fields;
        if constexpr (can_copy_bytes) std::memcpy(saved_fields_.emplace().data(), fields, sizeof(E));
        return saved_fields_.has_value();
    }

    bool own_restore() override {
        if (!saved_fields_) return false;
        [[maybe_unused]] E* fields = this;
        if constexpr (can_assign_fields) *fields = *saved_fields_;
        if constexpr (can_copy_bytes) std::memcpy(static_cast<void*>(fields), saved_fields_->data(), sizeof(E));
        return true;
    }

    // Aligned, so that it never lies in the padding at the end of E.
    alignas(E) alignas(
        double) std::optional<std::conditional_t<can_assign_fields, E, std::array<char, sizeof(E)>>> saved_fields_;
};

}  // namespace hblank
