#include "history/inspect/inspection.hpp"

#include <utility>

namespace hblank::history {

void Inspection::update(const InspectionRequest& request) {
    const bool stepped = std::exchange(history_progress_, history_.progress()) != history_.progress();
    if (!stepped && request_ == request) return;

    // If anything below throws, the next call starts afresh.
    const std::optional<InspectionRequest> last = std::exchange(request_, std::nullopt);
    const bool same_view = last && last->survey == request.survey && last->preview == request.preview;
    if (!same_view) frame_ = frame_before_ = {};
    if (!same_view || stepped || last->cursor.frame != request.cursor.frame) survey_frames(request);
    hold_line(request);
    request_ = request;
    ++revision_;
}

const std::vector<bool>& Inspection::overwritten() {
    if (!overwritten_) overwritten_ = record_.overwritten();
    return *overwritten_;
}

int Inspection::lines_shown() const {
    const Cursor& cursor = request_->cursor;
    if (cursor.stage == Cursor::Stage::whole) return frame_.lines;
    return cursor.stage == Cursor::Stage::drawn ? cursor.line + 1 : cursor.line;
}

void Inspection::survey_frames(const InspectionRequest& request) {
    const int number = request.cursor.frame;
    if (frame_.frame == number - 1 && record_.complete()) frame_before_ = std::move(frame_);
    if (number == history_.first_frame()) {
        frame_before_ = {};
    } else if (history_.summary(number - 1).era != history_.summary(number).era) {
        // The request's ids mean other things there, so it gives only its picture.
        frame_before_ = survey_frame(history_, history_.record(number - 1), {.plane = INT_MAX});
        frame_before_.curves.resize(request.survey.plotted.size());
    } else if (frame_before_.frame != number - 1) {
        frame_before_ = survey_frame(history_, record_of(number - 1, request.preview), request.survey);
    }
    record_ = record_of(number, request.preview);
    overwritten_.reset();
    frame_ = survey_frame(history_, record_, request.survey);
}

void Inspection::hold_line(const InspectionRequest& request) {
    const Cursor& cursor = request.cursor;
    const bool drawn = cursor.stage != Cursor::Stage::before;
    pixel_.clear();
    // A line that was never drawn has only the writes that came before an error.
    const bool entered = drawn || cursor.line >= record_.lines_drawn;
    origins_ = Origins(record_, cursor.line, entered);

    if (drawn && request.x && *request.x < record_.size.width) {
        Redraw as_shown(history_, record_);
        as_shown.enter(cursor.line);
        as_shown.hide(request.survey.hidden);
        pixel_ = pixel_layers(as_shown.ppu(), origins_, {*request.x, cursor.line});
    }
    redraw_.emplace(history_, record_);
    if (entered) {
        redraw_->enter(cursor.line);
    } else {
        redraw_->skip_to(cursor.line);
    }
}

FrameRecord Inspection::record_of(int frame, const std::optional<Preview>& preview) {
    const FrameRecord& recorded = history_.record(frame);
    return preview && history_.has_live_ids(frame) ? what_if(history_, recorded, preview->muted_handlers) : recorded;
}

}  // namespace hblank::history
