#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "bake/series.hpp"
#include "bake/target.hpp"
#include "export/frames/clip.hpp"
#include "hblank/console.hpp"

namespace hblank::bake {

/// A number with 16 fraction bits. The fraction is 0 wherever it makes no difference to a pixel.
struct SplitSeries {
    Series whole, fraction;
};

/// Pixels from `left` up to, but not including, `right`, within the screen. An empty window is 0 to 0.
struct WindowSeries {
    Series left, right, invert;
};

/// What a plane's registers came to. On lines where it is hidden, each series but `shown` keeps its last value.
/// Colours are coded as in a Write.
struct PlaneTake {
    int id = 0;
    std::string name;
    Size art;
    Series shown;
    std::string_view hidden_by;  ///< The register that first hides it, if one does.
    /// Pixel p of a line shows the art's column x + p * step_x, in the row line + y + p * step_y.
    SplitSeries x, y, step_x, step_y;
    Series edge_x, edge_y, mosaic;
    Series shade;  ///< Tint and opacity.
    std::array<WindowSeries, 2> windows;
    Series either, window_color;

    int palette = -1;  ///< The id of the art's own, if it has one.
    int color_count = 0;
    std::map<int, Series> colors;  ///< The entries that are ever not as they were loaded.
    Palette::Colors loaded = {};

    Address address(std::string_view register_name) const;
    bool uses_window(int number, int screen_width) const;
};

/// What the lines of some frames were drawn with.
struct Take {
    FrameRange frames;
    Size screen;
    int lines = 0;                  ///< In each frame of a series: those of the target's screen, if it has one.
    std::vector<PlaneTake> planes;  ///< Those that ever show, from the back.
    Series backdrop, mosaic, tint;
    Series fade;  ///< From -255, which is black, to 255, which is white.

    int length() const { return frames.count() * lines; }
};

/// Frames times lines, and that times planes. Past either it is an Error.
inline constexpr int most_lines = 1 << 20;
inline constexpr int most_plane_lines = 1 << 23;

/// Runs the console, which must not be past the first frame. Each register that is in use but is not among those that
/// the target carries, and all else that is written in HBLANK, is refused in `result` unless `left_out` names it.
Take record(Console& console, FrameRange frames, const Target& target, const std::vector<std::string>& left_out,
            Result& result);

}  // namespace hblank::bake
