#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hblank/tileset.hpp"

namespace hblank::assets {

/// In Aseprite's order.
enum class Direction : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };

/// The name of the animation that has every frame in turn.
inline constexpr std::string_view whole_animation = "all";

/// Gathers the animations of one file, and refuses too many steps.
class AnimationList {
public:
    /// With no `repeats` it loops.
    void add_tag(const std::string& name, const std::vector<AnimationStep>& steps,
                 Direction direction = Direction::forward, int repeats = 0);
    /// Adds whole_animation, unless a tag has taken its name.
    void add_whole(const std::vector<AnimationStep>& steps);
    /// Those that share a name and differ become "name#1", "name#2" and so on, so that none is played by mistake.
    std::vector<Animation> take();

    std::vector<Animation> list;

private:
    std::size_t steps_ = 0;
};

}  // namespace hblank::assets
