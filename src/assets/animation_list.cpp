#include "assets/animation_list.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "assets/limits.hpp"
#include "base/words.hpp"

namespace hblank::assets {

void AnimationList::add_tag(const std::string& name, const std::vector<AnimationStep>& steps, Direction direction,
                            int repeats) {
    const bool bounces = direction >= Direction::pingpong && steps.size() > 1;
    std::vector<AnimationStep>& played = list.emplace_back(Animation{name, {}, repeats == 0}).steps;
    const int passes = repeats > 0 ? repeats : 1 + (bounces ? 1 : 0);
    for (int pass = 0; pass < passes; ++pass) {
        const bool backwards = (static_cast<int>(direction) + (bounces ? pass : 0)) % 2 == 1;
        for (std::size_t i = bounces && pass > 0 ? 1 : 0; i < steps.size(); ++i) {
            if (++steps_ > limit::animation_steps) {
                throw Error("the animations have more steps than the limit of " +
                            std::to_string(limit::animation_steps));
            }
            played.push_back(steps[backwards ? steps.size() - 1 - i : i]);
        }
    }
    if (bounces && repeats == 0) played.pop_back();
}

void AnimationList::add_whole(const std::vector<AnimationStep>& steps) {
    if (find_name(list, whole_animation) < 0) add_tag(std::string(whole_animation), steps);
}

std::vector<Animation> AnimationList::take() {
    std::map<std::string, std::set<std::pair<std::vector<int>, bool>>> versions;
    std::vector<std::pair<Animation, std::size_t>> kept;
    for (Animation& animation : std::exchange(list, {})) {
        std::vector<int> tiles(animation.steps.size());
        std::ranges::transform(animation.steps, tiles.begin(), &AnimationStep::tile);
        auto& known = versions[animation.name];
        if (known.emplace(tiles, animation.loops).second) kept.emplace_back(std::move(animation), known.size());
    }
    std::vector<Animation> animations;
    for (auto& [animation, version] : kept) {
        if (versions[animation.name].size() > 1) animation.name += "#" + std::to_string(version);
        animations.push_back(std::move(animation));
    }
    return animations;
}

}  // namespace hblank::assets
