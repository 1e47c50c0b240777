#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hblank/fixed.hpp"
#include "hblank/image.hpp"
#include "hblank/video_object.hpp"

namespace hblank {

/// An addition to scroll_y for each column of the screen. The table repeats if the screen is wider.
/// A write in HBLANK holds for the rest of that frame.
class ColumnOffsets : public VideoObject {
public:
    ColumnOffsets(const Slot& slot, int column_width, int count);

    int column_width() const { return column_width_; }
    int count() const { return static_cast<int>(offsets_.size()); }
    std::span<const Fixed> offsets() const { return offsets_; }

    Fixed get(int column) const;
    void set(int column, Fixed offset);

private:
    int column_width_;
    std::vector<Fixed> offsets_;
};

/// An addition to the plane position for each pixel of the screen, over which it repeats. Writes stay.
class Displacement : public VideoObject {
public:
    struct alignas(4) Shift {
        std::int16_t x = 0;
        std::int16_t y = 0;
    };

    /// `shifts` is empty, or one for each pixel, row by row.
    Displacement(const Slot& slot, Size size, std::span<const Shift> shifts);

    Size size() const { return size_; }
    Rows<const Shift> shifts() const { return {shifts_.data(), size_, size_.width}; }

    Point get(int x, int y) const;
    /// In whole pixels, at most 32,767 either way.
    void set(int x, int y, Fixed shift_x, Fixed shift_y);

private:
    int position(int x, int y) const;

    Size size_;
    std::vector<Shift> shifts_;
};

}  // namespace hblank
