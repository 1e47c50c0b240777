#pragma once

#include "hblank/geometry.hpp"

namespace hblank {

/// How a picture is fitted to a window.
struct Scaling {
    bool fit = false;          ///< As large as fits, instead of the largest whole number of times.
    bool wide_pixels = false;  ///< 8:7, as on the Famicom.
};

/// The picture's size when each of its rows is `zoom` pixels high.
Size zoomed_size(Size picture, double zoom, Scaling scaling);

/// Where the picture goes: centred, with its shape kept. One that is larger than the output is shrunk to fit.
Rect place_picture(Size picture, Size output, Scaling scaling);

/// A comfortable size for a new window on this desktop.
Size first_window_size(Size picture, Size desktop, Scaling scaling);

}  // namespace hblank
