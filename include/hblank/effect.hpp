#pragma once

#include <optional>
#include <string_view>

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
};

/// A pure function that gives the registers for one line alone. Effects run after the handlers.
/// A sprite is shown to an effect as a plane with clear edges, and takes back the changes to
/// scroll, visible, opacity and tint.
class Effect {
public:
    Lines lines;
    double strength = 1;  ///< 0 is off.
    int start = 0;        ///< The frame at which its time is 0.

    Effect() = default;
    Effect(const Effect&) = delete;
    Effect& operator=(const Effect&) = delete;
    virtual ~Effect() = default;

    virtual std::string_view effect_name() const = 0;
    /// The sizes are as in EffectLine.
    virtual Period loop(Size screen, Size picture) const = 0;
    /// Its own, then lines, strength and start.
    Parameters all_parameters();

    void run(int frame, int line, Size screen, Size picture, PlaneRegisters& registers) const;

    /// The PPU calls this as each frame begins, so that the phase can carry over a change of rate.
    void latch(int frame);
    /// Goes on as if the parameters had always been what they are now.
    void forget_phase() { latched_.reset(); }

private:
    virtual Parameters own_parameters() = 0;
    virtual double own_rate() const = 0;
    virtual void own_apply(const EffectLine& at, PlaneRegisters& registers) const = 0;

    struct Latch {
        int frame = 0;
        double rate = 0;
        double first_rate = 0;
        double phase_offset = 0;
    };
    Latch latch_at_rate(double rate) const;

    std::optional<Latch> latched_;
};

/// An effect at work: the fields of E, and those that every effect has. E is a plain struct with
///
///     static constexpr std::string_view name
///     void apply(const EffectLine&, PlaneRegisters&) const
///
/// and, if it needs them, `Parameters parameters()`, `double rate() const` and `Period period() const`
/// (or `period(Size screen, Size picture)`).
template <class E>
class Running final : public Effect, public E {
public:
    explicit Running(E settings) : E(std::move(settings)) {}

    std::string_view effect_name() const override { return E::name; }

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

    void own_apply(const EffectLine& at, PlaneRegisters& registers) const override { E::apply(at, registers); }
};

}  // namespace hblank
