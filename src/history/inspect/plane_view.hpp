#pragma once

#include <span>

#include "history/inspect/survey.hpp"

namespace hblank::history {

/// A rectangle of a plane, shrunk to one pixel in `step` or enlarged `zoom` times.
struct PlaneWindow {
    Point origin;
    Size size;  ///< Of the picture, in its own pixels.
    int step = 1;
    int zoom = 1;
};

/// All of the plane, with a margin where a wave can swing, in a picture of at most `room`.
PlaneWindow whole_plane(const Plane& plane, Size room);
/// Life size if it can be, around the spans; but always showing that of `line`.
PlaneWindow around_spans(std::span<const LinePath> spans, int line, Size room);

inline constexpr Color span_start_color = rgb(0x7dff8a);
inline constexpr Color span_end_color = rgb(0x5cc8ff);
inline constexpr Color selected_span_color = rgb(0xffd24a);

/// The plane's art, dim where no line reads it, with the two ends of each span marked and all of that of `line`.
Image draw_plane_view(const Plane& plane, const PlaneWindow& window, std::span<const LinePath> spans, int line);

}  // namespace hblank::history
