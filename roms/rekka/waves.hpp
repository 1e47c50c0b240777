#pragma once

#include "enemies.hpp"

namespace rekka {

inline constexpr int stage_frames = 22 * second;

/// Sends in whatever the stage (0 to 2) has for this frame of it.
void send_waves(int stage, int frame, Enemies& enemies, Random& random);

}  // namespace rekka
