#pragma once

#include <optional>
#include <set>

#include "history/cursor.hpp"
#include "history/inspect/origins.hpp"
#include "history/inspect/pixel.hpp"
#include "history/inspect/survey.hpp"

namespace hblank::history {

/// Asks for a frame as it would be with the effects as they are set now, and without some handlers.
struct Preview {
    int edit = 0;  ///< Change it whenever an effect changes.
    std::set<int> muted_handlers;

    friend bool operator==(const Preview&, const Preview&) = default;
};

struct InspectionRequest {
    Cursor cursor;
    SurveyRequest survey = {};
    std::optional<Preview> preview = {};
    std::optional<int> x = {};  ///< Of the pixel to explain, on the cursor's line.

    friend bool operator==(const InspectionRequest&, const InspectionRequest&) = default;
};

/// All that a debugger shows of one line of one frame. It needs the history's mirror to itself.
class Inspection {
public:
    explicit Inspection(History& history) : history_(history) {}

    /// Call it again after the PPU steps. It does only the work that the change needs.
    void update(const InspectionRequest& request);
    /// Goes up whenever update() changes anything.
    int revision() const { return revision_; }

    const FrameRecord& record() const { return record_; }
    /// For each of the record's events.
    const std::vector<bool>& overwritten();
    const Survey& frame() const { return frame_; }
    /// It has no lines if history does not go back so far.
    const Survey& frame_before() const { return frame_before_; }
    /// How many lines of frame() are above the beam.
    int lines_shown() const;

    /// As the cursor's line was drawn or, if it is not drawn yet, as its handlers will find it.
    /// It also has the objects that were added later: see record().population.
    const Vram& vram() const { return redraw_->ppu(); }
    const Origins& origins() const { return origins_; }
    /// Empty unless a pixel was asked for and its line is drawn.
    const std::vector<PixelLayer>& pixel() const { return pixel_; }

private:
    void survey_frames(const InspectionRequest& request);
    void hold_line(const InspectionRequest& request);
    FrameRecord record_of(int frame, const std::optional<Preview>& preview);

    History& history_;
    std::optional<InspectionRequest> request_;
    int revision_ = 0;
    std::uint64_t history_progress_ = 0;

    FrameRecord record_;
    std::optional<std::vector<bool>> overwritten_;
    Survey frame_;
    Survey frame_before_;
    std::optional<Redraw> redraw_;
    Origins origins_;
    std::vector<PixelLayer> pixel_;
};

}  // namespace hblank::history
