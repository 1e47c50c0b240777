#pragma once

#include "hblank/plane.hpp"

namespace hblank {

/// Those of a plane, but `source` does nothing, and `blend` replaces the sprites' own unless it is normal.
struct LayerRegisters : PlaneRegisters {
    Fixed rest_x = 0;  ///< The scroll at which the sprites show where their own registers put them.
    Fixed rest_y = 0;
    bool bent = false;  ///< The other registers count only while this is set. An effect sets it.
};

/// Some sprites as one picture, which effects and handlers bend as they would a plane: a level's object layer.
/// Each sprite keeps its registers and its depth, and collides where those put it.
class ObjectLayer : public VideoObject, public LayerRegisters {
public:
    /// Some sprites, by their ids.
    struct Members {
        int first = 0;
        int count = 0;
    };

    ObjectLayer(const Slot& slot, Members members, Size size) : VideoObject(slot), members_(members), size_(size) {
        set_edge(Edge::clear);
    }

    Members members() const { return members_; }
    /// Of the picture, for wrapping and clamping. Sprites beyond a clear edge still show.
    Size size() const { return size_; }

private:
    friend class Vram;

    Members members_;
    Size size_;
};

}  // namespace hblank
