#pragma once

#include <istream>
#include <string>

#include "hblank/scene_call.hpp"

namespace hblank {

/// As a recording holds it: `"Stage" 3 "cave"`.
std::string scene_words(const SceneCall& call);
/// The inverse, to the end of the stream.
SceneCall parse_scene_words(std::istream& words);

/// As in "Stage(3) under Pause()", or "no scene".
std::string scenes_text(const std::vector<SceneCall>& calls);

}  // namespace hblank
