#pragma once

#include <vector>

#include "base/read_log.hpp"
#include "hblank/vram.hpp"

namespace hblank {

/// Finds writes to the registers that are plain fields, those of the screen, planes and layers, by comparison.
class RegisterWatch {
public:
    /// Takes the registers as they are, reporting nothing.
    void remember(const Vram& vram);
    /// Reports each register that differs from when it last looked.
    void report(const Vram& vram, Observer& observer, const ReadLog& reads);

private:
    ScreenRegisters screen_;
    std::vector<detail::PlaneState> planes_;
    std::vector<LayerRegisters> layers_;
};

}  // namespace hblank
