#include "export/frames/camera.hpp"

#include "base/look/stopped_frame.hpp"
#include "export/frames/margin.hpp"

namespace hblank {

Size Camera::size() const {
    return filtered_size({screen_.width + 2 * framing_.margin, screen_.height + 2 * framing_.margin}, framing_.look);
}

void Camera::set_framing(const Framing& framing) {
    framing_ = framing;
    if (last_shot_ >= 0) {
        rewind();
    } else if (drawn_margin() > 0) {
        add_margin(ppu(), drawn_margin());
    }
}

void Camera::rewind() {
    run_ = {};  // Two runs at once would take twice the memory.
    run_ = start_();
    last_shot_ = -1;
    if (drawn_margin() > 0) add_margin(ppu(), drawn_margin());
}

Picture Camera::shoot(int frame) {
    if (frame < last_shot_) rewind();
    const int lines = framing_.last_line ? drawn_margin() + *framing_.last_line + 1 : ppu().height();
    if (frame != last_shot_) run_.run_to(frame + lines / ppu().height(), lines % ppu().height());
    last_shot_ = frame;

    const Picture drawn = ppu().picture();
    const int border = framing_.margin - drawn_margin();
    if (border == 0 && lines == drawn.size.height) return filter_.apply(drawn, framing_.look);

    const Size bordered{drawn.size.width + 2 * border, drawn.size.height + 2 * border};
    if (framed_.size() != bordered) framed_ = Canvas(bordered);
    paste(drawn, framed_.rows(), {border, border});
    dim_undrawn(framed_.rows(), border + lines);
    return filter_.apply(framed_, framing_.look);
}

}  // namespace hblank
