#pragma once

#include "ppu/journal.hpp"
#include "ppu/render/bent_layers.hpp"
#include "ppu/render/workspace.hpp"

namespace hblank {

/// Draws the line that the beam is on. It keeps the workspace in step with what has been written.
class Renderer {
public:
    explicit Renderer(Vram& vram) : vram_(vram), work_(vram) {}

    void resize();
    void draw_into(Color* pixels, std::ptrdiff_t pitch);
    Picture picture() const { return {target_.pixels, target_.size, target_.pitch}; }

    void begin_frame() { in_step_ = false; }

    void draw_line() {
        if (!in_step_ || work_.sprites.line() + 1 != vram_.line()) {
            prepare_frame();
        } else {
            work_.sprites.advance();
            if (vram_.journal_->has_news()) catch_up();
        }
        work_.sprite_line = vram_.object_layers().empty() ? work_.sprites.on_line()
                                                          : layers_.line(vram_, work_.sprites, work_.surfaces);
        kernel_(work_, &target_.at(0, vram_.line()));
    }

private:
    void prepare_frame();
    void catch_up();
    void update_sprite(const Sprite& sprite);
    void forget_plans(const VideoObject& source);

    Vram& vram_;
    Workspace work_;
    BentLayers layers_;
    LineKernel kernel_ = nullptr;
    bool in_step_ = false;  ///< The workspace was made ready for this frame, and has kept up since.
    LineBuffer<Color> own_;
    Rows<Color> target_;
};

}  // namespace hblank
