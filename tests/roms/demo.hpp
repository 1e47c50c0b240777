#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/canvas.hpp"
#include "roms/built_in.hpp"

namespace hblank::test {

/// What one line of a plane was drawn with.
struct DrawnLine : PlaneRegisters {
    double row = 0;
    Palette::Colors colors = {};
};

/// A built-in ROM, running.
class Demo : public Console {
public:
    explicit Demo(const std::string& name, const std::vector<Setting>& settings = {});

    /// These two draw a frame that has not yet begun.
    Canvas picture_at(int frame);
    std::vector<DrawnLine> lines_at(int frame, std::string_view plane);
};

/// The pixels of a range of lines.
Picture lines_of(Picture picture, Lines lines);

}  // namespace hblank::test
