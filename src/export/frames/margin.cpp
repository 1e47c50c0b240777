#include "export/frames/margin.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "ppu/layers.hpp"

namespace hblank {

namespace {

using Effects = std::vector<std::shared_ptr<Effect>>;

/// A range that reaches the top or the bottom of the screen goes on past it.
Lines opened(Lines lines, int height) {
    return {lines.first <= 0 ? -limits::screen_side : lines.first,
            lines.last >= height - 1 ? 2 * limits::screen_side : lines.last};
}

bool has_outline(const PlaneRegisters& plane) {
    return plane.visible && plane.edge_x == Edge::clear && plane.edge_y == Edge::clear;
}

/// The effects that bend each plane or sprite that has any, with their ranges of lines opened.
std::map<const VideoObject*, Effects> open_effects(const Ppu& ppu) {
    std::map<const VideoObject*, Effects> effects;
    for (const EffectBinding& binding : ppu.effects()) {
        binding.effect->lines = opened(binding.effect->lines, ppu.height());
        if (!binding.effect->recolors()) effects[binding.target].push_back(binding.effect);
    }
    return effects;
}

/// Runs a target's effects as if on the old screen, then moves the result into the middle of the new one.
struct Inset {
    static constexpr std::string_view name = "margin";

    Effects effects;
    Size old_screen;
    int margin = 0;

    Lines moved(Lines lines) const {
        lines = opened(lines, old_screen.height);
        return {lines.first + margin, lines.last + margin};
    }

    void apply(const EffectLine& at, PlaneRegisters& registers) const {
        const int line = at.line - margin;
        for (const auto& effect : effects) {
            effect->run(static_cast<int>(at.time), line, old_screen, at.picture, registers);
        }
        registers.scroll_x -= margin;
        registers.scroll_y -= margin;
        registers.pivot_x += margin;
        registers.pivot_y += margin;
        registers.lines = moved(registers.lines);
        for (Window& window : registers.windows) {
            if (window.left > 0) window.left += margin;
            window.right += window.right >= old_screen.width ? 2 * margin : margin;
            window.lines = moved(window.lines);
        }
        // What has no outline would fill any margin, so it stops where the old screen did.
        if (registers.edge_x != Edge::clear) registers.windows[0] = {margin, margin + old_screen.width};
        if (registers.edge_y != Edge::clear && (line < 0 || line >= old_screen.height)) registers.visible = false;
    }
};

/// The same for an effect on colours.
struct InsetColors {
    static constexpr std::string_view name = "margin";

    std::shared_ptr<Effect> effect;
    Size old_screen;
    int margin = 0;

    void recolor(const EffectLine& at, Palette::Colors& colors) const {
        effect->run(static_cast<int>(at.time), at.line - margin, old_screen, at.picture, colors);
    }
};

/// How far the effects have moved what a line shows of the plane past the screen's sides. The line may itself
/// be off the screen. A scaled line is a view into the picture, not the picture moved, and does not count.
int overhang(const PlaneRegisters& plane, Size size, const PlaneRegisters& bent, int line, Size screen) {
    const bool scaled = bent.scale_x != plane.scale_x || bent.matrix.xx != plane.matrix.xx;
    const std::int64_t row = std::int64_t{line} + bent.scroll_y.round();
    if (scaled || !bent.visible || row < 0 || row >= size.height) return 0;
    const std::int64_t right = std::int64_t{plane.scroll_x.round()} - bent.scroll_x.round();
    const int sideways =
        bent.edge_x == Edge::clear ? static_cast<int>(std::min<std::int64_t>(std::abs(right), INT_MAX)) : 0;
    // Rows that lie off the screen with no effect at all are not ours to bring in.
    const std::int64_t line_at_rest = row - plane.scroll_y.round();
    if (line_at_rest < 0 || line_at_rest >= screen.height) return 0;
    if (bent.edge_y != Edge::clear) return line < 0 || line >= screen.height ? 0 : sideways;
    return std::max({sideways, -line, line - (screen.height - 1)});
}

int overhang(const PlaneRegisters& plane, Size size, const Effects& effects, int frame, Size screen) {
    int most = 0;
    for (int line = -margin_limit - 1; line <= screen.height + margin_limit; ++line) {
        PlaneRegisters bent = plane;
        for (const auto& effect : effects) effect->run(frame, line, screen, size, bent);
        most = std::max(most, overhang(plane, size, bent, line, screen));
    }
    return most;
}

}  // namespace

bool fits_a_whole_plane(const Ppu& ppu) {
    for (const Plane& plane : ppu.planes()) {
        const Size size = plane.size();
        if (has_outline(plane) && size.width <= ppu.width() && size.height <= ppu.height()) return true;
    }
    return false;
}

bool is_painted_over(const Ppu& ppu) {
    return std::ranges::any_of(ppu.effects(), [&](const EffectBinding& binding) {
        PlaneRegisters bent;
        binding.effect->run(0, binding.effect->lines.first, ppu.screen_size(), ppu.screen_size(), bent);
        return bent.window_color.a > 0;
    });
}

std::optional<int> needed_margin(Ppu& ppu, const Timing& timing, const std::function<void(int)>& on_growth) {
    auto effects_on = open_effects(ppu);
    std::set<std::tuple<Effects, int, int, double, double>> measured;
    int most = 0;
    std::vector<std::pair<const VideoObject*, const PlaneRegisters*>> targets;
    for (const Plane& plane : ppu.planes()) targets.emplace_back(&plane, &plane);
    for (const ObjectLayer& layer : ppu.object_layers()) targets.emplace_back(&layer, &layer);
    for (const auto& [target, registers] : targets) {
        const PlaneRegisters& plane = *registers;
        const Effects& effects = effects_on[target];
        if (effects.empty() || !has_outline(plane)) continue;
        // Most layers of a map have one size and place, and so move alike.
        const Size size = layer_size(*target);
        if (!measured.emplace(effects, size.width, size.height, plane.scroll_x, plane.scroll_y).second) continue;
        for (int i = 0; i < timing.count; ++i) {
            const int needed = overhang(plane, size, effects, timing.frame(i), ppu.screen_size());
            if (needed > margin_limit) return std::nullopt;
            if (needed > most) on_growth(most = needed);
        }
    }
    return most;
}

void add_margin(Ppu& ppu, int margin) {
    const Size screen = ppu.screen_size();
    auto effects_on = open_effects(ppu);
    const std::vector<EffectBinding> bindings = ppu.effects();
    while (!ppu.effects().empty()) ppu.remove_effect(*ppu.effects().back().effect);
    std::map<const Effect*, std::shared_ptr<Effect>> recoloring;
    for (const EffectBinding& binding : bindings) {
        if (!binding.effect->recolors()) continue;
        std::shared_ptr<Effect>& inset = recoloring[binding.effect.get()];
        if (!inset) inset = std::make_shared<Running<InsetColors>>(InsetColors{binding.effect, screen, margin});
        ppu.bind_effect(*binding.target, inset);
    }
    ppu.resize({screen.width + 2 * margin, screen.height + 2 * margin});
    for (Plane& plane : ppu.planes()) ppu.add_effect(plane, Inset{effects_on[&plane], screen, margin});

    // An effect costs something on every line, so a sprite that has none is moved once a frame instead.
    std::vector<Sprite*> unbent;
    for (Sprite& sprite : ppu.sprites()) {
        if (effects_on.contains(&sprite)) {
            ppu.add_effect(sprite, Inset{effects_on[&sprite], screen, margin});
        } else {
            unbent.push_back(&sprite);
        }
    }
    for (ObjectLayer& layer : ppu.object_layers()) {
        if (effects_on.contains(&layer)) ppu.add_effect(layer, Inset{effects_on[&layer], screen, margin});
    }
    const auto move_in = [&ppu, unbent, margin](int /*line*/) {
        for (ObjectLayer& layer : ppu.object_layers()) {
            layer.rest_x -= margin;
            layer.rest_y -= margin;
        }
        for (Sprite* sprite : unbent) sprite->move_to(sprite->x + margin, sprite->y + margin);
    };
    ppu.add_handler("margin", move_in, {0, 0});
}

}  // namespace hblank
