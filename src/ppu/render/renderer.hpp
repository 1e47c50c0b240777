#pragma once

#include "ppu/journal.hpp"
#include "ppu/render/workspace.hpp"
#include "ppu/screen_look.hpp"

namespace hblank {

/// Draws the line that the beam is on. It keeps the workspace in step with what has been written.
class Renderer {
public:
    explicit Renderer(Vram& vram) : vram_(vram), work_(vram) {}

    void resize();
    void draw_into(Color* pixels, std::ptrdiff_t pitch);
    Picture picture() const { return {target_.pixels, target_.size, target_.pitch}; }

    void begin_frame() { next_line_ = -1; }

    void draw_line() {
        const int line = vram_.line();
        if (line != next_line_ || vram_.journal_->has_news()) catch_up();
        next_line_ = line + 1;
        work_.has_look = !ScreenLook::at_defaults(vram_);
        work_.line = work_.has_look ? block_line() : line;
        kernel_(work_, target_.pixels + line * target_.pitch);
    }

private:
    int block_line() const;
    void catch_up();
    void prepare_frame();
    void note_change(const VideoObject& object);
    void update_sprite(const Sprite& sprite);
    void forget_plans(const VideoObject& source);

    Vram& vram_;
    Workspace work_;
    LineKernel kernel_ = choose_line_kernel();
    int next_line_ = -1;  ///< The one that the workspace is ready for. Any other starts afresh.
    LineBuffer<Color> own_;
    Rows<Color> target_;
};

}  // namespace hblank
