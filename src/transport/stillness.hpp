#pragma once

#include <utility>

#include "transport/playhead.hpp"

namespace hblank {

/// Plays frames without drawing a still picture again. A picture is still if it is made of bitmaps alone, with no
/// handler or effect, and VBLANK writes nothing.
class Stillness {
public:
    /// Playhead::step_frame(), for one with no history. A frame that will not be `seen` need not be drawn.
    void play_frame(Playhead& head, bool seen, int generation);
    /// How many frames it has drawn.
    int drawn() const { return drawn_; }

private:
    /// The picture is what would be drawn in this frame of this generation, were nothing written.
    std::pair<int, int> good_for_{-1, -1};
    int drawn_ = 0;
};

}  // namespace hblank
