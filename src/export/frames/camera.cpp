#include "export/frames/camera.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/arithmetic.hpp"
#include "base/look/stopped_frame.hpp"
#include "export/frames/margin.hpp"

namespace hblank {

Size Framing::picture_size(Size screen) const {
    const int room = (limits::screen_side - std::max(screen.width, screen.height)) / 2;
    if (margin_is_drawn && margin > room) {
        throw Error(fmt::format("with a margin of {} a side would be over the limit of {}; give --pad {} or less",
                                margin, limits::screen_side, room));
    }
    const Size size = filtered_size({screen.width + 2 * margin, screen.height + 2 * margin}, look);
    if (std::max(size.width, size.height) > Camera::side_limit) {
        throw Error(fmt::format("a frame would be {}, and the limit is {} a side; give a lower --scale", to_text(size),
                                Camera::side_limit));
    }
    return size;
}

Paths Camera::inputs() const {
    Paths all = run_.inputs();
    all.insert(all.end(), earlier_inputs_.begin(), earlier_inputs_.end());
    return all;
}

void Camera::prepare(std::function<void(Ppu&)> change) {
    change_ = std::move(change);
    last_shot_ >= 0 ? rewind() : change_(ppu());
}

void Camera::set_framing(const Framing& framing) {
    framing_ = framing;
    if (last_shot_ >= 0 && (framing.last_line || drawn_margin() > 0)) {
        rewind();
    } else if (drawn_margin() > 0) {
        add_margin(ppu(), drawn_margin());
    }
}

void Camera::rewind() {
    earlier_inputs_ = inputs();
    run_ = {};  // Two runs at once would take twice the memory.
    run_ = start_();
    last_shot_ = -1;
    if (change_) change_(ppu());
    if (drawn_margin() > 0) add_margin(ppu(), drawn_margin());
}

Picture Camera::shoot(int frame) {
    if (frame < last_shot_) rewind();
    const int inset = drawn_margin();
    if (frame != last_shot_) {
        framing_.last_line ? run_.run_to(frame, inset + *framing_.last_line + 1) : run_.run_to(frame + 1, 0);
    }
    last_shot_ = frame;

    const Picture drawn = ppu().picture();
    const Size screen{drawn.size.width - 2 * inset, drawn.size.height - 2 * inset};
    if (framing_.last_line >= screen.height) {
        throw Error(fmt::format("--line {}: the screen's lines are 0..{}", *framing_.last_line, screen.height - 1));
    }
    framing_.picture_size(screen);  // Before the filter asks for the memory.
    const int border = framing_.margin - inset;
    if (border == 0 && !framing_.last_line) return filter_.apply(drawn, framing_.look);

    const Size bordered{drawn.size.width + 2 * border, drawn.size.height + 2 * border};
    if (framed_.size() != bordered) framed_ = Canvas(bordered);
    paste(drawn, framed_.rows(), {border, border});
    if (framing_.last_line) dim_undrawn(framed_.rows(), framing_.margin + *framing_.last_line + 1);
    return filter_.apply(framed_, framing_.look);
}

}  // namespace hblank
