#pragma once

#include <vector>

#include "hblank/ppu.hpp"

namespace hblank {

/// Writes what effects give into their targets' registers, and takes it back after the line.
class EffectRunner {
public:
    void make_room(std::size_t bindings);
    void apply(const EffectBinding& binding, const Vram& vram);
    void undo();

private:
    struct Saved {
        VideoObject* target;
        PlaneRegisters registers;  ///< Of a sprite, its view, but with x and y in the scroll registers.
        bool bent = false;         ///< Of an object layer.
    };

    std::vector<Saved> saved_;
};

}  // namespace hblank
