#pragma once

#include <array>
#include <vector>

#include "history/inspect/redraw.hpp"

namespace hblank::history {

inline bool is_on_line(const PlaneRegisters& plane, int line) {
    return plane.visible && plane.source != nullptr && plane.lines.contains(line);
}

struct SurveyRequest {
    Hidden hidden = {};
    std::vector<Address> plotted = {};
    int plane = 0;  ///< Whose spans are wanted.

    friend bool operator==(const SurveyRequest&, const SurveyRequest&) = default;
};

/// The path of one line across a plane, before the plane's edges wrap or clamp it.
struct LinePath {
    static constexpr int segments = 16;

    int line = 0;
    std::array<Point, segments + 1> points;  ///< At even steps from the line's first pixel to its last.
};

/// What one pass down the drawn lines of a frame finds.
struct Survey {
    int frame = -1;
    int lines = 0;
    Image picture;  ///< RGBA. The lines not drawn yet are clear.
    /// For each plotted address, the value that each line was drawn with. Empty if its object came later.
    std::vector<std::vector<std::int64_t>> curves;
    std::vector<LinePath> spans;  ///< Of the lines on which the plane is visible.
};

Survey survey_frame(History& history, const FrameRecord& record, const SurveyRequest& request);

/// The registers and palette entries that change most from line to line, up to `count` of them, the busiest first.
std::vector<Address> busiest_addresses(const FrameRecord& record, std::size_t count);

}  // namespace hblank::history
