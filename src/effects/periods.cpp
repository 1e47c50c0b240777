#include "effects/periods.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <map>
#include <utility>

#include "effects/motion.hpp"
#include "ppu/layers.hpp"

namespace hblank {
namespace {

constexpr double unnoticed_turns = 1e-6;
constexpr double longest_animation = 3600 * frames_per_second;

Period period_of(const Animation& animation) {
    const double frames = static_cast<double>(animation.milliseconds()) * frames_per_second / 1000;
    return animation.loops ? Period{.frames = frames, .slack = 0.5} : Period{.settled = frames};
}

/// These travel instead of swinging, so a weaker one takes longer to go round the picture.
double slowdown(const Effect& effect) {
    const bool travels = dynamic_cast<const Parallax*>(&effect) != nullptr ||
                         dynamic_cast<const Perspective*>(&effect) != nullptr ||
                         dynamic_cast<const AutoScroll*>(&effect) != nullptr;
    return travels ? 1 / std::min(effect.strength, 1.0) : 1;
}

void add_tile_periods(const TileMap& map, std::vector<Period>& periods) {
    const Tileset& tileset = map.tileset();
    if (tileset.animations().empty()) return;
    std::vector<bool> placed(tileset.animations().size());
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; column < map.columns(); ++column) {
            const int tile = map.cell(column, row).tile;
            if (tile >= 0 && tileset.tile(tile).animation >= 0) placed[tileset.tile(tile).animation] = true;
        }
    }
    for (std::size_t i = 0; i < placed.size(); ++i) {
        if (placed[i]) periods.push_back(period_of(tileset.animations()[i]));
    }
}

std::vector<Period> animation_periods(const Ppu& ppu) {
    std::vector<Period> periods;
    for (const Plane& plane : ppu.planes()) {
        if (plane.visible && plane.source != nullptr && plane.source->device() == Device::map) {
            add_tile_periods(plane.map(), periods);
        }
    }
    for (const Sprite& sprite : ppu.sprites()) {
        if (!sprite.visible || !has_tile(sprite)) continue;
        const Tileset& tileset = *sprite.tileset.get();
        const int animation = sprite.animation >= 0 ? sprite.animation : tileset.tile(sprite.tile).animation;
        const double speed = sprite.animation < 0 ? 1.0 : sprite.animation_speed;
        if (animation < 0 || speed <= 0 || (sprite.animation >= 0 && sprite.animation_paused)) continue;
        const Period period = period_of(tileset.animations()[animation]);
        periods.push_back({period.frames / speed, period.settled / speed, period.slack});
    }
    return periods;
}

Period period_on(const Effect& effect, const VideoObject& target) {
    const Period period = effect.loop(target.vram().screen_size(), picture_size(target));
    return {period.frames * slowdown(effect), period.settled + effect.start, period.slack};
}

/// How many frames from a whole number of turns, and at least one, a motion is.
double frames_off(double period, int frames) {
    return std::abs(frames - period * std::max(std::round(frames / period), 1.0));
}

bool all_repeat(const std::vector<Period>& periods, int frames, bool with_slack) {
    return std::ranges::all_of(periods, [&](const Period& period) {
        if (!(period.frames > 0)) return true;
        return std::isfinite(period.frames) &&
               frames_off(period.frames, frames) < unnoticed_turns * period.frames + (with_slack ? period.slack : 0);
    });
}

int longest_loop_of(const std::vector<Period>& periods) {
    double longest = longest_loop;
    for (const Period& period : periods) {
        if (period.slack > 0 && period.frames <= longest_animation)
            longest = std::max(longest, period.frames + period.slack);
    }
    return static_cast<int>(longest);
}

/// A motion whose period a parameter decides.
struct Motion {
    Effect* effect;
    Parameter parameter;
    double period;

    double& value() const { return *std::get<double*>(parameter.value); }
    /// What to multiply its speed by, for a whole number of turns.
    double speed_up(int frames) const { return std::max(std::round(frames / period), 1.0) * period / frames; }
};

/// The period that one of an effect's tempos gives on all its targets, while the others stand still.
double period_by(const Parameter& tempo, const Parameters& tempos, const Effect& effect,
                 const std::vector<const VideoObject*>& targets) {
    std::vector<ParameterValue> saved;
    for (const Parameter& other : tempos) {
        saved.emplace_back(other);
        if (&other != &tempo && other.tempo == Tempo::speed) *std::get<double*>(other.value) = 0;
    }
    double period = 0;
    for (const VideoObject* target : targets) period = common_period(period, period_on(effect, *target).frames);
    for (const ParameterValue& value : saved) value.put_back();
    return period;
}

/// The effects that have no tempo join `fixed`.
std::vector<Motion> motions_with_tempo(const Ppu& ppu, std::vector<Period>& fixed) {
    std::vector<Effect*> effects;
    std::map<const Effect*, std::vector<const VideoObject*>> targets;
    for (const EffectBinding& binding : ppu.effects()) {
        if (!(binding.effect->strength > 0)) continue;
        if (!targets.contains(binding.effect.get())) effects.push_back(binding.effect.get());
        targets[binding.effect.get()].push_back(binding.target);
    }
    std::vector<Motion> motions;
    for (Effect* effect : effects) {
        Parameters tempos = effect->all_parameters();
        std::erase_if(tempos, [](const Parameter& each) {
            return each.tempo == Tempo::none || !std::holds_alternative<double*>(each.value);
        });
        for (const Parameter& tempo : tempos) {
            if (const double period = period_by(tempo, tempos, *effect, targets[effect]); period > 0)
                motions.push_back({effect, tempo, period});
        }
        if (!tempos.empty()) continue;
        for (const VideoObject* target : targets[effect]) fixed.push_back(period_on(*effect, *target));
    }
    return motions;
}

}  // namespace

std::vector<Period> periods_of(const Ppu& ppu) {
    std::vector<Period> periods;
    for (const EffectBinding& binding : ppu.effects()) {
        if (binding.effect->strength > 0) periods.push_back(period_on(*binding.effect, *binding.target));
    }
    const std::vector<Period> animations = animation_periods(ppu);
    periods.insert(periods.end(), animations.begin(), animations.end());
    return periods;
}

double mismatch(const std::vector<Period>& periods, int frames) {
    double worst = 0;
    for (const Period& period : periods) {
        if (period.frames > 0)
            worst =
                std::max(worst, std::isfinite(period.frames) ? frames_off(period.frames, frames) / period.frames : 1);
    }
    return worst;
}

std::optional<int> loop_length(const std::vector<Period>& periods) {
    const int longest = longest_loop_of(periods);
    for (const bool with_slack : {false, true}) {
        for (int frames = 1; frames <= longest; ++frames) {
            if (all_repeat(periods, frames, with_slack)) return frames;
        }
    }
    return {};
}

void LoopFit::apply() const {
    for (const Change& change : changes) {
        *std::get<double*>(change.parameter.value) = change.value;
        change.effect->forget_phase();
    }
}

std::string LoopFit::text() const {
    std::string words;
    for (const Change& change : changes) {
        std::array<char, 32> digits{};
        std::snprintf(digits.data(), digits.size(), "%.5g", change.value);
        words += (words.empty() ? "" : ", ") + std::string(change.effect->effect_name()) + ":" + change.parameter.name +
                 "=" + digits.data();
    }
    return words;
}

std::optional<LoopFit> fit_to_loop(const Ppu& ppu) {
    constexpr double unnoticed_factor = 1.01;
    std::vector<Period> fixed = animation_periods(ppu);
    const std::vector<Motion> motions = motions_with_tempo(ppu, fixed);
    if (std::ranges::any_of(motions, [](const Motion& motion) { return !std::isfinite(motion.period); })) return {};

    std::optional<LoopFit> best;
    for (int frames = 1, longest = longest_loop_of(fixed); frames <= longest; ++frames) {
        if (!all_repeat(fixed, frames, true)) continue;
        double factor = 1;
        for (const Motion& motion : motions)
            factor = std::max({factor, motion.speed_up(frames), 1 / motion.speed_up(frames)});
        if (!best || factor < best->factor - unnoticed_turns) best = {frames, factor};
        if (factor <= unnoticed_factor) break;
    }
    if (!best) return {};
    for (const Motion& motion : motions) {
        const double speed_up = motion.speed_up(best->frames);
        if (frames_off(motion.period, best->frames) < unnoticed_turns * motion.period) continue;
        const bool is_speed = motion.parameter.tempo == Tempo::speed;
        best->changes.push_back(
            {motion.effect, motion.parameter, is_speed ? motion.value() * speed_up : motion.value() / speed_up});
    }
    return best;
}

}  // namespace hblank
