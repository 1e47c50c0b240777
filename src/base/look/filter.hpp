#pragma once

#include <vector>

#include "base/canvas.hpp"
#include "base/look/crt.hpp"

namespace hblank {

/// How a frame is shown, in the window and in files alike.
struct Look {
    int scale = 1;
    bool crt = false;             ///< Scanlines need a scale of 2 or more.
    bool famicom_pixels = false;  ///< Pixels are 8 wide to 7 tall.

    friend bool operator==(const Look&, const Look&) = default;
};

Size filtered_size(Size frame, Look look);

/// Gives frames a look. It allocates only when the size or the look changes.
class Filter {
public:
    /// The result lasts until the next call. With the plain look it is `frame` itself.
    Picture apply(Picture frame, Look look);

private:
    /// A column of the result shows `source`, except for a share (of 256) that the next pixel covers.
    struct Column {
        int source = 0;
        int next_share = 0;
    };

    void plan(int frame_width, int width);
    void widen(std::span<const Color> row);

    int planned_width_ = 0;
    std::vector<Column> columns_;
    std::vector<Color> wide_;
    std::vector<Color> wide_glow_;
    Crt crt_;
    Canvas result_;
};

}  // namespace hblank
